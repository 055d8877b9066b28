import java.util.Scanner;

public class Main {
    static final int[] DR = {0, -1, 1, 0, 0};
    static final int[] DC = {0, 0, 0, 1, -1};
    static final int[] OPPOSITE = {0, 2, 1, 4, 3};
    static int rows, cols;

    static class Shark {
        int r, c, speed, dir, size;

        void move() {
            for (int i = 0; i < speed; i++) {
                int nr = r + DR[dir];
                int nc = c + DC[dir];
                if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) {
                    dir = OPPOSITE[dir];
                }
                r += DR[dir];
                c += DC[dir];
            }
        }
    }

    static Shark[][] moveAll(Shark[][] sea) {
        Shark[][] next = new Shark[rows][cols];
        for (Shark[] line : sea) {
            for (Shark s : line) {
                if (s == null) {
                    continue;
                }
                s.move();
                if (next[s.r][s.c] == null || next[s.r][s.c].size < s.size) {
                    next[s.r][s.c] = s;
                }
            }
        }
        return next;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        rows = in.nextInt();
        cols = in.nextInt();
        int count = in.nextInt();
        Shark[][] sea = new Shark[rows][cols];
        for (int i = 0; i < count; i++) {
            Shark s = new Shark();
            s.r = in.nextInt() - 1;
            s.c = in.nextInt() - 1;
            s.speed = in.nextInt();
            s.dir = in.nextInt();
            s.size = in.nextInt();
            int cells = s.dir <= 2 ? rows : cols;
            s.speed %= 2 * (cells - 1);
            sea[s.r][s.c] = s;
        }
        int total = 0;
        for (int angler = 0; angler < cols; angler++) {
            for (int r = 0; r < rows; r++) {
                if (sea[r][angler] != null) {
                    total += sea[r][angler].size;
                    sea[r][angler] = null;
                    break;
                }
            }
            sea = moveAll(sea);
        }
        System.out.println(total);
    }
}
