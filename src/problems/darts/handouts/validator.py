for test in range(*line(({tests}))):
    for dart in range(*line(({darts}))):
        line(({coordinate}), ({coordinate}))
