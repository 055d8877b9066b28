#include <cstdio>
using namespace std;
int a[1005][1005],w[1005][1005],X[1000005],Y[1000005];
int dx[]={-1,0,1,0},dy[]={0,1,0,-1};
int p,n,m,k,x,y,d=1,L=1,t=1;
int f(int v){if(v==0)return n; if(v==n+1)return 1; return v;}
int main(){
    freopen("snake.in","r",stdin); freopen("snake.out","w",stdout);
    scanf("%d %d %d",&p,&n,&m);
    scanf("%d",&k);
    while(k--){scanf("%d %d",&x,&y); a[x][y]=-1;}
    scanf("%d",&k);
    while(k--){scanf("%d %d",&x,&y); a[x][y]=1;}
    x=y=1; X[1]=Y[1]=1; w[1][1]=1;
    // w = cand a fost capul ultima data acolo
    while(t<=m){
        while(a[f(x+dx[d])][f(y+dy[d])]<0) d=(d+1)&3;
        int u=f(x+dx[d]),v=f(y+dy[d]);
        if(w[u][v]>t-L+1) break;
        if(a[u][v]==1){L++; a[u][v]=0;}
        x=u; y=v; t++;
        w[x][y]=t; X[t]=x; Y[t]=y;
    }
    if(p==1) printf("%d %d\n",x,y);
    else if(p==2) printf("%d %d %d\n",x,y,L);
    else printf("%d %d %d %d %d\n",x,y,L,X[t-L+1],Y[t-L+1]);
    return 0;
}
