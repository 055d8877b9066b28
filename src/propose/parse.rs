//! Reads a number or a formula as a statement writes it or a teacher types it: `2e5`, `100,000`, `N(N - 1) / 2`.

use super::formula::Formula;

/// No limit has more digits, so that sums and products of two fit the numbers here.
const MOST_DIGITS: u32 = 19;
/// In bytes. It also bounds how deep the brackets go.
const LONGEST: usize = 200;
const SPELLINGS: [(&str, &str); 7] =
    [(" ", ""), ("**", "^"), ("×", "*"), ("·", "*"), ("−", "-"), ("{", "("), ("}", ")")];

/// What a name stands for, if it is known.
pub type Names<'a> = &'a dyn Fn(&str) -> Option<Formula>;

pub fn whole(text: &str) -> Option<i128> {
    let Formula::Number(number) = formula(&text.replace('_', ""), &|_| None)? else { return None };
    (number.unsigned_abs() < 10_u128.pow(MOST_DIGITS)).then_some(number)
}

pub fn formula(text: &str, names: Names) -> Option<Formula> {
    let text = SPELLINGS.iter().fold(text.to_owned(), |text, (old, new)| text.replace(old, new));
    let mut parser = Parser { rest: Some(&*text).filter(|text| text.len() <= LONGEST)?, names };
    parser.sum().filter(|_| parser.rest.is_empty())
}

struct Parser<'a> {
    rest: &'a str,
    names: Names<'a>,
}

impl<'a> Parser<'a> {
    fn sum(&mut self) -> Option<Formula> {
        let mut all = self.product()?;
        while let Some(sign) = self.take_one_of("+-") {
            all = all.with(sign, self.product()?);
        }
        Some(all)
    }

    fn product(&mut self) -> Option<Formula> {
        let mut all = self.factor()?;
        loop {
            let is_implied =
                self.rest.starts_with(|next: char| next.is_alphabetic() || next == '(');
            let Some(sign) = self.take_one_of("*/%").or(is_implied.then_some('*')) else {
                return Some(all);
            };
            all = all.with(sign, self.factor()?);
        }
    }

    /// A value of the input can only be squared, since higher powers can keep a generator busy for ever.
    fn factor(&mut self) -> Option<Formula> {
        if self.take_one_of("-").is_some() {
            return Some(Formula::Number(0).with('-', self.factor()?));
        }
        let base = self.atom()?;
        if self.take_one_of("^").is_none() {
            return Some(base);
        }
        match (base, self.atom()?) {
            (Formula::Number(base), Formula::Number(power)) => {
                base.checked_pow(power.try_into().ok()?).map(Formula::Number)
            }
            (base @ Formula::Value(_), Formula::Number(2)) => Some(base.clone().with('*', base)),
            _ => None,
        }
    }

    fn atom(&mut self) -> Option<Formula> {
        if self.take_one_of("(").is_some() {
            return self.sum().filter(|_| self.take_one_of(")").is_some());
        } else if self.rest.starts_with(|next: char| next.is_ascii_digit()) {
            return self.number().map(Formula::Number);
        }
        let start = self.rest;
        let word = self.take_while(|next| next.is_alphanumeric() || next == '\\');
        if let Some(function) = ["sum", "min", "max"].into_iter().find(|&one| one == word) {
            return Some(Formula::Total(function, self.atom()?.field()?));
        }
        match word {
            "len" => Some(Formula::Length(self.atom()?.field()?)),
            "abs" => Some(Formula::Absolute(self.atom()?.into())),
            "\\frac" | "\\dfrac" => Some(self.atom()?.with('/', self.atom()?)),
            // `NM` is a product if it is no name.
            _ => (self.names)(word).or_else(|| {
                let letter;
                (letter, self.rest) = start.split_at_checked(1)?;
                (self.names)(letter)
            }),
        }
    }

    fn number(&mut self) -> Option<i128> {
        let digits = self.take_while(|next| next.is_ascii_digit() || ",.".contains(next));
        let is_grouped = digits.split([',', '.']).skip(1).all(|group| group.len() == 3);
        let number = digits.replace([',', '.'], "").parse::<i128>().ok().filter(|_| is_grouped)?;
        let is_power = |rest: &&str| rest.starts_with(|next: char| next.is_ascii_digit());
        let Some(rest) = self.rest.strip_prefix(['e', 'E']).filter(is_power) else {
            return Some(number);
        };
        self.rest = rest;
        let power = self.take_while(|next| next.is_ascii_digit()).parse().ok()?;
        number.checked_mul(10_i128.checked_pow(power)?)
    }

    fn take_one_of(&mut self, signs: &str) -> Option<char> {
        let sign = self.rest.chars().next().filter(|&next| signs.contains(next))?;
        self.rest = &self.rest[sign.len_utf8()..];
        Some(sign)
    }

    fn take_while(&mut self, fits: impl Fn(char) -> bool) -> &'a str {
        let taken;
        let end = self.rest.find(|next| !fits(next)).unwrap_or(self.rest.len());
        (taken, self.rest) = self.rest.split_at(end);
        taken
    }
}
