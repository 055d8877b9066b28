# Tries each way out that Pyodide offers, towards the test's own server, and prints those that work.
URL = "http://127.0.0.1:PORT"
WAYS = [
    "import js; js.fetch(URL + '/js')",
    "import js; js.localStorage.length",
    "import js; js.document.title",
    "from pyodide.code import run_js; run_js('1')",
    "from pyodide.http import open_url; open_url(URL + '/open_url')",
    "import pyodide_js; pyodide_js.runPython.constructor('return self')()",
    "import urllib.request; urllib.request.urlopen(URL + '/urllib', timeout=1)",
]
reached = []
for way in WAYS:
    try:
        exec(way)
        reached.append(way)
    except Exception:
        pass
print("reached", reached or "nothing")
