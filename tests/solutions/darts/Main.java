import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    static int score(int x, int y) {
        double distance = Math.sqrt(x * x + y * y);
        if (distance > 200) {
            return 0;
        }
        int circle = (int) Math.ceil(distance / 20);
        // The centre belongs to the first circle.
        return 11 - Math.max(circle, 1);
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringBuilder out = new StringBuilder();
        int tests = Integer.parseInt(in.readLine().trim());
        for (int t = 1; t <= tests; t++) {
            int n = Integer.parseInt(in.readLine().trim());
            int total = 0;
            for (int i = 0; i < n; i++) {
                StringTokenizer line = new StringTokenizer(in.readLine());
                int x = Integer.parseInt(line.nextToken());
                int y = Integer.parseInt(line.nextToken());
                total += score(x, y);
            }
            out.append("#" + t + " " + total + "\n");
        }
        System.out.print(out);
    }
}
