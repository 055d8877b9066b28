//! How an input is laid out in lines, lists and repeated blocks, and how a text is read by such a layout.

use std::ops::Range;

/// A text's lines that are not empty, each as its words.
pub type Words<'a> = Vec<Vec<&'a str>>;

#[derive(Clone, Default)]
pub struct Layout {
    pub items: Vec<Item>,
    /// How many fields it has. A field is one place for a value, however often that place is repeated.
    pub fields: usize,
}

#[derive(Clone)]
pub enum Item {
    Line(Line),
    Block { count: Count, body: Vec<Item> },
}

/// Single values, and after them perhaps a list.
#[derive(Clone)]
pub struct Line {
    pub fields: Range<usize>,
    pub list: Option<(Count, usize)>,
}

#[derive(Clone, PartialEq)]
pub enum Count {
    Given {
        field: usize,
        times: i128,
        plus: i128,
    },
    Product(usize, usize),
    /// The input does not say how many there are, and `field` stands for that number. They go on to the end of the
    /// line or of the input, where the mark is, if there is one.
    Open {
        field: usize,
        mark: Option<String>,
    },
}

/// One value in an example.
pub struct Seen {
    pub text: String,
    /// It is the same for the values of one list or one block.
    pub group: (usize, usize),
    /// By field, the values that could be known when it was read. The others are empty.
    pub earlier: Vec<String>,
}

/// Where a field stands in a layout.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Place {
    #[default]
    Single,
    List,
    /// In a block that repeats one line. It has the first field of that line.
    Row(usize),
    /// It is the number of an open count.
    Unwritten,
}

impl Count {
    pub fn fields(&self) -> Vec<usize> {
        match *self {
            Self::Given { field, .. } | Self::Open { field, .. } => vec![field],
            Self::Product(one, other) => vec![one, other],
        }
    }
}

impl Item {
    /// Its line, if it is a block that repeats one line.
    pub fn row(&self) -> Option<&Line> {
        let Self::Block { body, .. } = self else { return None };
        if let [Self::Line(line)] = &body[..] { Some(line) } else { None }
    }

    /// The field of its values, if it is a square matrix.
    pub fn square(&self) -> Option<usize> {
        let Line { fields, list } = self.row()?;
        let (count, field) = list.as_ref()?;
        (fields.is_empty() && self.count() == Some(count)).then_some(*field)
    }

    pub fn count(&self) -> Option<&Count> {
        match self {
            Self::Line(line) => line.list.as_ref().map(|(count, _)| count),
            Self::Block { count, .. } => Some(count),
        }
    }
}

impl Layout {
    /// A block comes before its body.
    pub fn all_items(&self) -> Vec<&Item> {
        fn add<'a>(items: &'a [Item], all: &mut Vec<&'a Item>) {
            for item in items {
                all.push(item);
                if let Item::Block { body, .. } = item {
                    add(body, all);
                }
            }
        }
        let mut all = Vec::new();
        add(&self.items, &mut all);
        all
    }

    /// The fields that say how many cases there are.
    pub fn cases(&self) -> Vec<usize> {
        let has_cases = |item: &&Item| matches!(item, Item::Block { .. }) && item.row().is_none();
        self.items
            .iter()
            .filter(has_cases)
            .filter_map(Item::count)
            .flat_map(Count::fields)
            .collect()
    }

    /// By field.
    pub fn places(&self) -> Vec<Place> {
        let mut places = vec![Place::Single; self.fields];
        for item in self.all_items() {
            if let Some(row) = item.row() {
                places[row.fields.clone()].fill(Place::Row(row.fields.start));
            }
            if let Item::Line(Line { list: Some((_, field)), .. }) = item {
                places[*field] = Place::List;
            }
            if let Some(Count::Open { field, .. }) = item.count() {
                places[*field] = Place::Unwritten;
            }
        }
        places
    }

    /// How many of its fields stand in the input.
    pub fn written(&self) -> usize {
        self.places().into_iter().filter(|&place| place != Place::Unwritten).count()
    }

    /// How many lines it leaves unread, if it can read the start of a text.
    pub fn unread(&self, text: &Words) -> Option<usize> {
        let mut reader = Reader::new(self, text, 0, None);
        reader.items(&self.items).map(|()| reader.lines.len())
    }

    /// The values of each field, in texts that it can read.
    pub fn values(&self, texts: &[Words]) -> Vec<Vec<Seen>> {
        let mut seen = Vec::from_iter((0..self.fields).map(|_| Vec::new()));
        for (example, text) in texts.iter().enumerate() {
            Reader::new(self, text, example, Some(&mut seen)).items(&self.items);
        }
        seen
    }
}

struct Reader<'a> {
    lines: &'a [Vec<&'a str>],
    known: Vec<&'a str>,
    group: (usize, usize),
    groups: usize,
    seen: Option<&'a mut Vec<Vec<Seen>>>,
}

impl<'a> Reader<'a> {
    fn new(
        layout: &Layout,
        lines: &'a Words,
        example: usize,
        seen: Option<&'a mut Vec<Vec<Seen>>>,
    ) -> Self {
        Self { lines, known: vec![""; layout.fields], group: (example, 0), groups: 0, seen }
    }

    fn items(&mut self, items: &[Item]) -> Option<()> {
        items.iter().try_for_each(|item| match item {
            Item::Line(line) => self.line(line),
            Item::Block { count, body } => self.block(count, body),
        })
    }

    fn line(&mut self, Line { fields, list }: &Line) -> Option<()> {
        if fields.is_empty() && self.given(&list.as_ref()?.0) == Some(0) {
            return Some(());
        }
        let (words, rest) = self.lines.split_first()?;
        let (singles, mut values) = words.split_at_checked(fields.len())?;
        self.lines = rest;
        for (field, word) in fields.clone().zip(singles) {
            self.note(field, word);
            self.known[field] = word;
        }
        let Some((count, field)) = list else { return values.is_empty().then_some(()) };
        if let Count::Open { field, mark } = count {
            if let Some(mark) = mark.as_deref() {
                values = values.strip_suffix(&[mark]).filter(|rest| !rest.contains(&mark))?;
            }
            self.note(*field, &values.len().to_string());
        } else if self.given(count)? != values.len() {
            return None;
        }
        let outer = self.begin_group();
        values.iter().for_each(|value| self.note(*field, value));
        self.group = outer;
        Some(())
    }

    fn block(&mut self, count: &Count, body: &[Item]) -> Option<()> {
        let (known, outer, mut done) = (self.known.clone(), self.begin_group(), 0);
        while !self.is_over(count, done)? {
            let left = self.lines.len();
            self.items(body).filter(|()| self.lines.len() < left)?;
            self.known.clone_from(&known);
            done += 1;
        }
        self.group = outer;
        if let Count::Open { field, mark } = count {
            self.lines = &self.lines[usize::from(mark.is_some())..];
            self.note(*field, &done.to_string());
        }
        Some(())
    }

    fn is_over(&self, count: &Count, done: usize) -> Option<bool> {
        Some(match count {
            Count::Open { mark: None, .. } => self.lines.is_empty(),
            Count::Open { mark: Some(mark), .. } => self.lines.first()?.join(" ") == *mark,
            _ => self.given(count)? == done,
        })
    }

    fn given(&self, count: &Count) -> Option<usize> {
        let value = |field: usize| self.known[field].parse::<u32>().ok().map(i128::from);
        let number = match *count {
            Count::Given { field, times, plus } => value(field)? * times + plus,
            Count::Product(one, other) => value(one)? * value(other)?,
            Count::Open { .. } => return None,
        };
        number.try_into().ok()
    }

    /// Gives the group that it was in.
    fn begin_group(&mut self) -> (usize, usize) {
        self.groups += 1;
        let new = (self.group.0, self.groups);
        std::mem::replace(&mut self.group, new)
    }

    fn note(&mut self, field: usize, text: &str) {
        if let Some(seen) = &mut self.seen {
            let earlier = self.known.iter().map(|&text| text.into()).collect();
            seen[field].push(Seen { text: text.into(), group: self.group, earlier });
        }
    }
}
