//! The judges that tests can be packed for. The page offers them before it has fetched the code that packs.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum PackLayout {
    /// 01.in, 01.out and so on, with the groups' points in points.csv
    #[default]
    Pairs,
    /// A Kattis problem package that gives points for each group
    Kattis,
    /// A Kattis problem package that is pass-fail, as DOMjudge needs
    Domjudge,
    /// grader_test1.in, grader_test1.ok and so on
    Nerdarena,
    /// 1.in, 1.out and so on
    Qingdaou,
    /// 1.in, 1.out and so on, with the groups in grader.properties
    Kilonova,
    /// 1-1.in, 1-1.out and so on, with the groups' points in config.yaml
    Hydro,
}

impl PackLayout {
    pub const ALL: [Self; 7] = [
        Self::Pairs,
        Self::Kattis,
        Self::Domjudge,
        Self::Nerdarena,
        Self::Qingdaou,
        Self::Kilonova,
        Self::Hydro,
    ];

    /// Whether it is a whole problem, with a solution in it.
    pub fn is_package(self) -> bool {
        matches!(self, Self::Kattis | Self::Domjudge)
    }
}
