//! Turns the list of problems into enums that hold any of them, and the dispatch on those enums.

/// An enum that crosses to JavaScript, with one type of each problem.
macro_rules! any {
    ($name:ident: $($feature:literal $problem:ident($kind:ident))*) => {
        #[derive(Clone, Debug, PartialEq, Serialize)]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
        #[serde(tag = "problem", rename_all = "lowercase")]
        pub enum $name { $(#[cfg(feature = $feature)] $problem($kind)),* }

        $(#[cfg(feature = $feature)] impl From<$kind> for $name {
            fn from(own: $kind) -> Self {
                Self::$problem(own)
            }
        })*
    };
}

macro_rules! registry {
    ($($feature:literal => $module:ident::{
        $problem:ident, $state:ident, $event:ident, $layers:ident, $mistake:ident, $ghost:ident,
        $edit:ident
    },)*) => {
        $(
            #[cfg(feature = $feature)]
            use $module::{$problem, $state, $event, $layers, $mistake, $ghost, $edit};
        )*

        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Kind { $(#[cfg(feature = $feature)] $problem),* }

        pub enum Input { $(#[cfg(feature = $feature)] $problem(<$problem as Rules>::Input)),* }

        pub enum Solved { $(#[cfg(feature = $feature)] $problem(Box<$problem>)),* }

        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum Mistake { $(#[cfg(feature = $feature)] $problem($mistake)),* }

        /// Never built: it tells TypeScript each problem's layers.
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
        pub struct Layers { $(#[cfg(feature = $feature)] pub $module: $layers),* }

        registry::any!(ProblemState: $($feature $problem($state))*);
        registry::any!(StepEvent: $($feature $problem($event))*);
        registry::any!(Ghost: $($feature $problem($ghost))*);
        registry::any!(Edit: $($feature $problem($edit))*);

        impl Kind {
            /// The first is the default.
            pub const ALL: &[Self] = &[$(#[cfg(feature = $feature)] Self::$problem),*];

            pub fn info(self) -> &'static Info {
                match self { $(#[cfg(feature = $feature)] Self::$problem => &$problem::INFO),* }
            }

            pub fn phrases(self) -> &'static [&'static Phrase] {
                match self { $(#[cfg(feature = $feature)] Self::$problem => $problem::PHRASES),* }
            }

            pub async fn read(self, reader: &mut Reader<'_>) -> Result<Input, Diagnostic> {
                match self {
                    $(#[cfg(feature = $feature)]
                    Self::$problem => $problem::read(reader).await.map(Input::$problem)),*
                }
            }

            pub fn layer_names(self) -> &'static [&'static str] {
                match self { $(#[cfg(feature = $feature)] Self::$problem => $layers::NAMES),* }
            }

            pub fn shapes(self) -> &'static [Shape] {
                match self { $(#[cfg(feature = $feature)] Self::$problem => $problem::SHAPES),* }
            }

            pub fn controls(self) -> &'static Controls {
                match self { $(#[cfg(feature = $feature)] Self::$problem => &$problem::CONTROLS),* }
            }

            pub fn handouts(self, reading: Reading) -> Handouts {
                match self {
                    $(#[cfg(feature = $feature)] Self::$problem => Handouts {
                        cpp: $problem::handout(include_str!(concat!($feature, "/handouts/model.cpp")), reading),
                        python: $problem::handout(include_str!(concat!($feature, "/handouts/model.py")), reading),
                    }),*
                }
            }

            /// Its messages in the other languages, as the page has them.
            #[cfg(not(target_arch = "wasm32"))]
            pub fn tables(self) -> &'static [&'static str] {
                match self {
                    $(#[cfg(feature = $feature)] Self::$problem => &[
                        include_str!(concat!("../../www/views/", $feature, "/strings.json")),
                        include_str!(concat!("../../www/views/", $feature, "/lesson.json")),
                        include_str!(concat!("../../www/views/", $feature, "/judge.json")),
                    ]),*
                }
            }

            pub fn limits(self) -> StatementLimits {
                match self {
                    $(#[cfg(feature = $feature)]
                    Self::$problem => StatementLimits::new(&$problem::PLAN, $problem::LIMITS)),*
                }
            }

            pub fn package_texts(self, reading: Reading) -> PackageTexts {
                match self {
                    $(#[cfg(feature = $feature)] Self::$problem => PackageTexts {
                        statement: $problem::handout(include_str!(concat!($feature, "/handouts/statement.md")), reading),
                        rules: include_str!(concat!($feature, "/handouts/validator.py")),
                        source: $problem::SOURCE,
                    }),*
                }
            }

            pub fn plan(self) -> &'static TestPlan {
                match self { $(#[cfg(feature = $feature)] Self::$problem => &$problem::PLAN),* }
            }

            pub fn blank(self) -> &'static str {
                match self { $(#[cfg(feature = $feature)] Self::$problem => $problem::BLANK),* }
            }

            pub fn mistakes(self) -> Vec<(&'static Phrase, Mistake)> {
                match self {
                    $(#[cfg(feature = $feature)] Self::$problem => {
                        let all = $problem::MISTAKES.iter();
                        all.map(|&(phrase, mistake)| (phrase, Mistake::$problem(mistake))).collect()
                    })*
                }
            }

            pub fn traced(self, line: &[i64]) -> Ghost {
                match self { $(#[cfg(feature = $feature)] Self::$problem => $problem::traced(line).into()),* }
            }
        }

        impl Input {
            pub async fn solve(self, reading: Reading, pace: Pace) -> Solved {
                match self {
                    $(#[cfg(feature = $feature)] Self::$problem(input) => {
                        Solved::$problem(Box::new($problem::solve(input, reading, pace).await))
                    })*
                }
            }
        }

        #[allow(unreachable_patterns, reason = "an engine may have one problem only")]
        impl Solved {
            pub fn run(&self) -> &dyn Run {
                match self { $(#[cfg(feature = $feature)] Self::$problem(run) => &**run),* }
            }

            pub fn testable(&self) -> &dyn Testable {
                match self { $(#[cfg(feature = $feature)] Self::$problem(run) => &**run),* }
            }

            pub fn memory(&self, query: &Query) -> Vec<VariableTable> {
                match self { $(#[cfg(feature = $feature)] Self::$problem(run) => run.memory(query)),* }
            }

            pub fn judgeable(&self) -> &dyn Judgeable {
                match self { $(#[cfg(feature = $feature)] Self::$problem(run) => &**run),* }
            }

            pub fn state(&self, step: u64) -> ProblemState {
                match self { $(#[cfg(feature = $feature)] Self::$problem(run) => run.state(step).into()),* }
            }

            pub fn event(&self, step: u64) -> StepEvent {
                match self { $(#[cfg(feature = $feature)] Self::$problem(run) => run.event(step).into()),* }
            }

            /// `None` for another problem's mistake.
            pub fn simulate(
                &self,
                mistake: Mistake,
                reading: Reading,
            ) -> Option<Box<dyn Simulation<Ghost> + '_>> {
                match (self, mistake) {
                    $(#[cfg(feature = $feature)] (Self::$problem(run), Mistake::$problem(mistake)) => {
                        Some(Box::new(run.simulate(mistake, reading)))
                    })*
                    _ => None,
                }
            }

            pub fn settings(&self) -> Vec<Setting<Edit>> {
                match self { $(#[cfg(feature = $feature)] Self::$problem(run) => run.settings()),* }
            }

            /// `None` if the edit changes nothing, or is another problem's.
            pub fn edit(&self, tool: &str, field: &dyn Fn(&str) -> i64) -> Option<Edited> {
                match self {
                    $(#[cfg(feature = $feature)]
                    Self::$problem(run) => run.edit($problem::edit_of(tool, field)?),)*
                }
            }
        }
    };
}

pub(super) use {any, registry};
