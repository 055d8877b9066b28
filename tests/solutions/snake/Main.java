import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

public class Main {
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static boolean[][] readCells(int n) throws IOException {
        boolean[][] cells = new boolean[n][n];
        int count = nextInt();
        for (int i = 0; i < count; i++) {
            int r = nextInt() - 1;
            int c = nextInt() - 1;
            cells[r][c] = true;
        }
        return cells;
    }

    public static void main(String[] args) throws IOException {
        int level = nextInt();
        int n = nextInt();
        int m = nextInt();
        boolean[][] wall = readCells(n);
        boolean[][] apple = readCells(n);
        // The head's place at each time, and the last time it was in each cell. Time starts at 1.
        int[] rows = new int[m + 2];
        int[] cols = new int[m + 2];
        int[][] visited = new int[n][n];
        int now = 1;
        int tail = 1;
        int dir = 1;
        visited[0][0] = now;
        while (now <= m) {
            int r = Math.floorMod(rows[now] + DR[dir], n);
            int c = Math.floorMod(cols[now] + DC[dir], n);
            if (wall[r][c]) {
                dir = (dir + 1) % 4;
                continue;
            }
            // The tail's own cell is free by the time the head arrives.
            if (visited[r][c] > tail) {
                break;
            }
            if (apple[r][c]) {
                apple[r][c] = false;
            } else {
                tail++;
            }
            now++;
            rows[now] = r;
            cols[now] = c;
            visited[r][c] = now;
        }
        String answer = (rows[now] + 1) + " " + (cols[now] + 1);
        if (level >= 2) {
            answer += " " + (now - tail + 1);
        }
        if (level == 3) {
            answer += " " + (rows[tail] + 1) + " " + (cols[tail] + 1);
        }
        System.out.println(answer);
    }
}
