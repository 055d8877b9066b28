#include <iostream>
#include <cmath>

using namespace std;

int x[1000001], y[1000001];
int fr[16];

int main()
{
    ios_base::sync_with_stdio(false);
    int t, n, i, k, cerc, suma;
    double dist;
    cin>>t;
    for(k=1; k<=t; k++)
    {
        cin>>n;
        for(i=1; i<=n; i++)
            cin>>x[i]>>y[i];
        for(i=0; i<=15; i++)
            fr[i]=0;
        for(i=1; i<=n; i++)
        {
            dist=sqrt(x[i]*x[i]+y[i]*y[i]);
            cerc=ceil(dist/20);
            if(cerc==0)
                cerc=1;
            fr[cerc]++; ///cate sageti sunt in fiecare inel
        }
        suma=0;
        for(i=1; i<=10; i++)
            suma=suma+fr[i]*(11-i);
        cout<<"#"<<k<<" "<<suma<<"\n";
    }
    return 0;
}
