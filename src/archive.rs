//! Files as a user hands them over: loose, in folders or in ZIP files. Each is read only when it is wanted.

use crate::message::Message;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io::{Cursor, Read};
use std::rc::Rc;
use zip::ZipArchive;

pub mod say {
    crate::message::phrases! {
        UNREADABLE = "archive.unreadable": "{name} could not be read. It may be damaged, or have a password.",
        TOO_LARGE = "archive.too-large": "{name} is too large: the limit is {limit} MB.",
        TOO_MUCH = "archive.too-much": "{name} was not unpacked: all the files together may have {limit} MB.",
    }
}

/// How many ZIP files may lie one inside another.
const DEEPEST: usize = 3;
/// How many files there may be once links are followed. Links to folders of links can double them again and again.
const MOST_LINKED: usize = 100_000;

type Content = Result<Vec<u8>, Message>;

#[derive(Clone)]
pub struct File {
    /// Its folders, and then its name. An empty name stands for the folder itself, which may have no files.
    pub path: Vec<String>,
    pub size: u64,
    /// Whether it is in a ZIP file.
    pub is_packed: bool,
    /// Whether it is a symbolic link. Its content is then the path that it leads to.
    pub is_link: bool,
    read: Rc<dyn Fn() -> Content>,
}

/// How many bytes may be unpacked in all. A small archive can hold a huge file.
#[derive(Clone)]
pub struct Allowance {
    whole: u64,
    left: Rc<Cell<u64>>,
}

impl Allowance {
    pub fn new(bytes: u64) -> Self {
        Self { whole: bytes, left: Rc::new(Cell::new(bytes)) }
    }

    fn spend(&self, bytes: u64, name: &str) -> Result<(), Message> {
        let refusal = || say::TOO_MUCH.with("name", name).with("limit", self.whole >> 20);
        self.left.set(self.left.get().checked_sub(bytes).ok_or_else(refusal)?);
        Ok(())
    }
}

impl File {
    pub fn new(path: &str, size: u64, read: impl Fn() -> Option<Vec<u8>> + 'static) -> Self {
        let path = parts(path);
        let refusal = say::UNREADABLE.with("name", path.last().map_or("", String::as_str));
        Self {
            path,
            size,
            is_packed: false,
            is_link: false,
            read: Rc::new(move || read().ok_or_else(|| refusal.clone())),
        }
    }

    pub fn name(&self) -> &str {
        self.path.last().map_or("", String::as_str)
    }

    pub fn link(path: &str, target: String) -> Self {
        let file = Self::new(path, target.len() as u64, move || Some(target.clone().into()));
        Self { is_link: true, ..file }
    }

    pub fn folders(&self) -> &[String] {
        &self.path[..self.path.len() - 1]
    }

    pub fn is_folder(&self) -> bool {
        self.name().is_empty()
    }

    pub fn is_zip(&self) -> bool {
        self.name().to_ascii_lowercase().ends_with(".zip")
    }

    pub fn is_hidden(&self) -> bool {
        self.path.iter().any(|part| is_hidden(part))
    }

    pub fn read(&self, most: u64) -> Content {
        match self.size <= most {
            true => (self.read)(),
            false => Err(say::TOO_LARGE.with("name", self.name()).with("limit", most >> 20)),
        }
    }

    /// What a ZIP file holds, with the paths that it has inside.
    pub fn entries(&self, allowance: &Allowance) -> Result<Vec<Self>, Message> {
        let damaged = |_| say::UNREADABLE.with("name", self.name());
        let archive = ZipArchive::new(Cursor::new(self.read(allowance.whole)?)).map_err(damaged)?;
        let archive = Rc::new(RefCell::new(archive));
        let count = archive.borrow().len();
        let entry = |index| {
            let (name, size, is_link) = {
                let archive = archive.borrow();
                let entry = archive.by_index_data(index).map_err(damaged)?;
                (entry.name().map_err(damaged)?.into_owned(), entry.size(), entry.is_symlink())
            };
            let (archive, allowance) = (archive.clone(), allowance.clone());
            let packed = Self::new(&name, size, move || {
                let (mut archive, mut bytes) = (archive.borrow_mut(), Vec::new());
                // The size is only what the archive claims.
                archive
                    .by_index(index)
                    .ok()?
                    .take(size.saturating_add(1))
                    .read_to_end(&mut bytes)
                    .ok()?;
                (bytes.len() as u64 == size).then_some(bytes)
            });
            let (name, read) = (packed.name().to_owned(), packed.read.clone());
            let read = Rc::new(move || allowance.spend(size, &name).and_then(|()| read()));
            Ok(Self { read, is_packed: true, is_link, ..packed })
        };
        (0..count).map(entry).collect()
    }
}

/// Puts a folder of the same name in the place of each ZIP file. One that cannot be opened stays, and reading
/// it gives the reason.
pub fn unpacked(files: Vec<File>, allowance: &Allowance) -> Vec<File> {
    let (mut all, mut waiting) =
        (Vec::new(), Vec::from_iter(files.into_iter().map(|one| (one, 0))));
    while let Some((file, depth)) = waiting.pop() {
        match (file.is_zip() && !file.is_hidden() && depth < DEEPEST)
            .then(|| file.entries(allowance))
        {
            None => all.push(file),
            Some(Err(reason)) => {
                all.push(File { size: 0, read: Rc::new(move || Err(reason.clone())), ..file });
            }
            Some(Ok(entries)) => {
                let mut folder = file.path.clone();
                folder.last_mut().into_iter().for_each(|name| name.truncate(name.len() - 4));
                let inside =
                    |entry: File| File { path: [&folder[..], &entry.path].concat(), ..entry };
                let own = File::new("", 0, || None);
                waiting
                    .extend(entries.into_iter().chain([own]).map(|one| (inside(one), depth + 1)));
            }
        }
    }
    all.sort_by(|one, other| one.path.cmp(&other.path));
    all
}

/// Puts what each link leads to in its place. The error is a link that leads out of the files, or round in a circle.
pub fn with_links_followed(files: Vec<File>) -> Result<Vec<File>, File> {
    let (mut links, files): (Vec<_>, Vec<_>) = files.into_iter().partition(|file| file.is_link);
    let mut files = BTreeMap::from_iter(files.into_iter().map(|file| (file.path.clone(), file)));
    while !links.is_empty() {
        let mut waiting = Vec::new();
        for link in &links {
            let target = target_of(link).ok_or_else(|| link.clone())?;
            let found =
                files.range(target.clone()..).take_while(|(path, _)| path.starts_with(&target));
            let copies = Vec::from_iter(found.map(|(path, file)| File {
                path: [&link.path[..], &path[target.len()..]].concat(),
                ..file.clone()
            }));
            // A folder is copied once the links in it have been followed.
            let is_folder = !files.contains_key(&target);
            if copies.is_empty()
                || (is_folder && links.iter().any(|one| one.path.starts_with(&target)))
            {
                waiting.push(link.clone());
            } else if files.len() + copies.len() > MOST_LINKED {
                return Err(link.clone());
            } else {
                files.extend(copies.into_iter().map(|file| (file.path.clone(), file)));
            }
        }
        if waiting.len() == links.len() {
            return Err(waiting.swap_remove(0));
        }
        links = waiting;
    }
    Ok(files.into_values().collect())
}

fn target_of(link: &File) -> Option<Vec<String>> {
    let written = String::from_utf8(link.read(1 << 12).ok()?).ok()?;
    let mut path = link.folders().to_vec();
    for part in written.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => drop(path.pop()?),
            name => path.push(name.into()),
        }
    }
    (!written.starts_with('/')).then_some(path)
}

/// Whether a file or a folder is one that a system hides.
pub fn is_hidden(name: &str) -> bool {
    name.starts_with('.') || name == "__MACOSX"
}

fn parts(path: &str) -> Vec<String> {
    let mut parts: Vec<_> = path.split(['/', '\\']).collect();
    let name = parts.pop().unwrap_or_default();
    parts.retain(|folder| !matches!(*folder, "" | "." | ".."));
    parts.into_iter().chain([name]).map(String::from).collect()
}
