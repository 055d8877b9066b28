#include <stdio.h>

#define MAXN 1000
#define MAXQ 65536
#define ZID 1
#define MAR 2
#define CORP 3

char tabla[MAXN][MAXN];
short ql[MAXQ], qc[MAXQ];
int dl[4] = { 0, 1, 0, -1 };
int dc[4] = { 1, 0, -1, 0 };

int main() {
  FILE *fin, *fout;
  int nivel, n, m, z, a, i, l, c, ln, cn, dir, prim, ultim, lung, gata;

  fin = fopen( "snake.in", "r" );
  fscanf( fin, "%d%d%d%d", &nivel, &n, &m, &z );
  for ( i = 0; i < z; i++ ) {
    fscanf( fin, "%d%d", &l, &c );
    tabla[l - 1][c - 1] = ZID;
  }
  fscanf( fin, "%d", &a );
  for ( i = 0; i < a; i++ ) {
    fscanf( fin, "%d%d", &l, &c );
    tabla[l - 1][c - 1] = MAR;
  }
  fclose( fin );

  l = c = dir = prim = ultim = gata = 0;
  lung = 1;
  tabla[0][0] = CORP;
  while ( m > 0 && !gata ) {
    ln = (l + dl[dir] + n) % n;
    cn = (c + dc[dir] + n) % n;
    if ( tabla[ln][cn] == ZID )
      dir = (dir + 1) % 4;
    else if ( tabla[ln][cn] == CORP && (ln != ql[prim] || cn != qc[prim]) )
      gata = 1;
    else {
      if ( tabla[ln][cn] == MAR )
        lung++;
      else { // scoatem coada
        tabla[ql[prim]][qc[prim]] = 0;
        prim = (prim + 1) % MAXQ;
      }
      l = ln;
      c = cn;
      ultim = (ultim + 1) % MAXQ;
      ql[ultim] = l;
      qc[ultim] = c;
      tabla[l][c] = CORP;
      m--;
    }
  }

  fout = fopen( "snake.out", "w" );
  fprintf( fout, "%d %d", l + 1, c + 1 );
  if ( nivel >= 2 )
    fprintf( fout, " %d", lung );
  if ( nivel == 3 )
    fprintf( fout, " %d %d", ql[prim] + 1, qc[prim] + 1 );
  fprintf( fout, "\n" );
  fclose( fout );

  return 0;
}
