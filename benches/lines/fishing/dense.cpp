#include <cstdio>
#include <algorithm>
#define rep(i,n) for(int i=0;i<(n);i++)
using namespace std;
struct S{int y,x,s,d,z;} a[10005];
int R,C,M,ans,seen[105][105]; bool gone[10005];
bool cmp(const S&p,const S&q){return p.z>q.z;}
int fold(int p,int n){return p<n?p:2*n-2-p;}
int main(){
  scanf("%d%d%d",&R,&C,&M);
  int H=2*R-2,W=2*C-2;
  rep(i,M){
    S&e=a[i]; scanf("%d%d%d%d%d",&e.y,&e.x,&e.s,&e.d,&e.z); e.y--; e.x--;
    if(e.d==1) e.y=(H-e.y)%H;
    if(e.d==4) e.x=(W-e.x)%W;
  }
  sort(a,a+M,cmp);
  rep(t,C){
    int b=-1,top=R;
    rep(i,M) if(!gone[i]&&fold(a[i].x,C)==t&&fold(a[i].y,R)<top){b=i; top=fold(a[i].y,R);}
    if(b>=0){ans+=a[b].z; gone[b]=true;}
    rep(i,M) if(!gone[i]){
      if(a[i].d<3) a[i].y=(a[i].y+a[i].s)%H;
      else a[i].x=(a[i].x+a[i].s)%W;
      int y=fold(a[i].y,R),x=fold(a[i].x,C);
      if(seen[y][x]==t+1) gone[i]=true;
      seen[y][x]=t+1;
    }
  }
  printf("%d\n",ans);
}
