#include <cstdio>
#include <cstdlib>
using namespace std;
int sc[201][201],T,n;
void pre(){
  for(int i=0;i<=200;i++) for(int j=0;j<=200;j++){
    int q=i*i+j*j,r=20,p=10;
    while(p>0&&r*r<q){r+=20; p--;}
    sc[i][j]=p;
  }
}
int solve(){
  int s=0; scanf("%d",&n);
  while(n--){
    int x,y; scanf("%d%d",&x,&y);
    x=abs(x); y=abs(y);
    s+=sc[x][y];
  }
  return s;
}
int main(){
  pre(); scanf("%d",&T);
  for(int t=0;t<T;t++){
    int res=solve();
    printf("#%d %d\n",t+1,res);
  }
}
