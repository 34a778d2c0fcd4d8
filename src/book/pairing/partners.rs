//! Telling apart sections that ask for the same kind of puzzle, or refusing to guess.

use std::collections::HashSet;

use crate::book::lock::{Group, is_own_id, own_ids};
use crate::book::settings::Settings;
use crate::{Error, Mend, Result};

/// A refusal offers at most this many of the lock's ids.
const MOST_CHOICES: usize = 12;

/// What is known of the whole edit, from the lock's sections to the seed file's.
pub struct Matcher<'a> {
    settings: &'a Settings,
    typed_ids: HashSet<&'a str>,
    locked_ids: HashSet<String>,
    /// Whether the edit moved nothing: at most one section has changed, and any new ones are at the
    /// end.
    is_in_place: bool,
}

impl<'a> Matcher<'a> {
    pub fn new(settings: &'a Settings, sections: &[Group], groups: &[Group]) -> Self {
        let before: Vec<_> = groups.iter().filter(|group| group.is_in_book()).collect();
        let changed = sections.iter().zip(&before).filter(|(now, was)| {
            (&now.origin, &now.title, count(now)) != (&was.origin, &was.title, count(was))
        });
        Self {
            settings,
            typed_ids: settings.sections.iter().filter_map(|plan| plan.id.as_deref()).collect(),
            locked_ids: groups.iter().map(|group| group.id.clone()).collect(),
            is_in_place: sections.len() >= before.len() && changed.count() <= 1,
        }
    }

    /// For each of some like `sections`, its index in `groups`, or `None` if it is new. `groups` are
    /// in the lock's order. Only a pair that `fits` is made.
    pub fn partners(
        &self,
        sections: &[&Group],
        groups: &[&Group],
        fits: fn(&Group, &Group) -> bool,
    ) -> Result<Vec<Option<usize>>> {
        let by_id =
            |it: &Group| groups.iter().position(|group| group.id == it.id && fits(it, group));
        let partners: Vec<_> = sections.iter().map(|section| by_id(section)).collect();
        let is_open = |&index: &usize| partners[index].is_none() && !self.is_new(sections[index]);
        let now: Vec<_> = (0..sections.len()).filter(is_open).collect();
        let is_free = |&index: &usize| !self.typed_ids.contains(&*groups[index].id);
        let (before, dropped): (Vec<_>, _) =
            (0..groups.len()).filter(is_free).partition(|&index| groups[index].is_in_book());
        let free = before.clone();
        let mut alike = Alike { sections, groups, fits, now, before, dropped, free, partners };

        alike.pair_unchanged();
        alike.pair_by_title();
        let candidates = [&alike.free[..], &alike.dropped].concat();
        alike.pair_by_place(&candidates, self.is_in_place);
        if let Some(section) = alike.first_in_doubt() {
            let has_fewer = alike.now.len() < alike.before.len();
            return Err(self.refusal(
                sections[section],
                &alike.choices(section, &candidates),
                has_fewer,
            ));
        }
        // A section that comes back has the puzzles that were dropped with it.
        alike.free = alike.dropped.clone();
        alike.pair_by(|_, section, group| same_look(sections[section], groups[group]));
        alike.pair_by(|_, section, group| same_title(sections[section], groups[group]));
        Ok(alike.partners)
    }

    /// Whether it has an id that was given out for a new section.
    fn is_new(&self, section: &Group) -> bool {
        is_own_id(&section.id) && !self.locked_ids.contains(&section.id)
    }

    /// Each of the `choices` is a section, and a group whose id it could be given.
    fn refusal(&self, section: &Group, choices: &[(&Group, &Group)], has_fewer: bool) -> Error {
        let key = |section: &Group| self.settings.sections[section.place - 1].key("id");
        let choices = &choices[..choices.len().min(MOST_CHOICES)];
        let mut named = HashSet::new();
        let ids = choices.iter().filter(|(_, group)| named.insert(&group.id)).map(|(_, group)| {
            let title = group.title.as_ref().map(|it| format!(" \"{it}\"")).unwrap_or_default();
            let start = group.dates.map(|it| format!(" from {}", it.start)).unwrap_or_default();
            let Group { id, place, count, .. } = group;
            format!("`{id}` was section {place}{title}, with {count} puzzles{start}")
        });
        let cause = "the edit leaves it unclear which of the lock's sections this is, so it could \
                     get another's puzzles";
        let mut help = format!("say which with an `id`: {}", Vec::from_iter(ids).join("; "));
        let mut error = Error::unmet(cause);
        for (section, group) in choices {
            let mend = Mend::set(key(section), group.id.clone());
            error = error.mend(if has_fewer { mend.costing_puzzles() } else { mend });
        }
        // Also offer a new id, which gives new puzzles. A dated section gets no such offer, as a
        // date keeps its puzzle whatever the id.
        let is_new = |id: &String| !self.locked_ids.contains(id) && !self.typed_ids.contains(&**id);
        if let Some(id) = own_ids().find(is_new).filter(|_| section.dates.is_none()) {
            help += &format!("; `{id}` gives it new puzzles");
            error = error.mend(Mend::set(key(section), id).costing_puzzles());
        }
        self.settings.at_key(&key(section), error.help(help))
    }
}

/// Like sections and groups while they are being paired. The lists of indices leave out those that
/// an id has settled.
struct Alike<'a> {
    sections: &'a [&'a Group],
    groups: &'a [&'a Group],
    fits: fn(&Group, &Group) -> bool,
    /// The seed file's sections.
    now: Vec<usize>,
    /// The groups of the last build's sections, and those that were dropped earlier.
    before: Vec<usize>,
    dropped: Vec<usize>,
    /// The groups that are still on offer.
    free: Vec<usize>,
    partners: Vec<Option<usize>>,
}

impl Alike<'_> {
    /// Pairs sections that have not changed. If the number of like sections is the same as before,
    /// they must also be in the same order.
    fn pair_unchanged(&mut self) {
        let sharers = self.sharers(same_look);
        self.pair_by(|it, section, group| {
            let [now, before] = sharers[section];
            let is_known = it.is_in_order(section, group).unwrap_or(now == before);
            is_known && same_look(it.sections[section], it.groups[group])
        });
    }

    /// Pairs sections by a title that no other has. There is one exception. If the counts are all
    /// in their old order, and a title now has a different count, the author may have moved only
    /// the title.
    fn pair_by_title(&mut self) {
        let sharers = self.sharers(same_title);
        let counts = self.now.iter().map(|&index| count(self.sections[index]));
        let counts_stay = counts.eq(self.before.iter().map(|&index| count(self.groups[index])));
        self.pair_by(|it, section, group| {
            let (one, other) = (it.sections[section], it.groups[group]);
            sharers[section] == [1, 1]
                && same_title(one, other)
                && (!counts_stay || count(one) == count(other))
        });
    }

    /// Pairs each section with the group that stood in its place, unless it could just as well be
    /// one of the `rivals`.
    fn pair_by_place(&mut self, rivals: &[usize], is_in_place: bool) {
        self.pair_by(|it, section, group| {
            let (one, other) = (it.sections[section], it.groups[group]);
            let is_rival = |rival: &Group| {
                let stood_here = !rival.is_in_book() && rival.place == one.place;
                same_look(one, rival) && (stood_here || !same_look(one, other))
            };
            it.is_in_order(section, group).unwrap_or(is_in_place && one.place == other.place)
                && !rivals.iter().any(|&rival| is_rival(it.groups[rival]))
        });
    }

    /// Gives each section that has no partner the first free group that passes the test.
    fn pair_by(&mut self, test: impl Fn(&Self, usize, usize) -> bool) {
        for section in self.now.clone() {
            if self.partners[section].is_none() {
                let is_it =
                    |&group: &usize| self.may_take(section, group) && test(self, section, group);
                let found = self.free.iter().position(is_it);
                self.partners[section] = found.map(|index| self.free.remove(index));
            }
        }
    }

    /// Whether the section may take this group. Adding an id to a section that had none keeps its
    /// puzzles, but a different typed id means a different section.
    fn may_take(&self, section: usize, group: usize) -> bool {
        let (section, group) = (self.sections[section], self.groups[group]);
        (self.fits)(section, group) && !(section.is_id_typed && group.is_id_typed)
    }

    /// Whether the two are at the same point of their lists; `None` if those differ in length.
    fn is_in_order(&self, section: usize, group: usize) -> Option<bool> {
        (self.now.len() == self.before.len())
            .then(|| self.now.binary_search(&section) == self.before.binary_search(&group))
    }

    /// For each section: how many sections are the `same` as it now, and how many were in the last
    /// build.
    fn sharers(&self, same: fn(&Group, &Group) -> bool) -> Vec<[usize; 2]> {
        let lists = [(&self.now, self.sections), (&self.before, self.groups)];
        let of = |section: &&Group| {
            lists.map(|(list, all)| list.iter().filter(|&&it| same(section, all[it])).count())
        };
        self.sections.iter().map(of).collect()
    }

    /// The first section that has no partner, while a group that it could take is still unpaired.
    fn first_in_doubt(&self) -> Option<usize> {
        let mut unpaired =
            self.now.iter().copied().filter(|&section| self.partners[section].is_none());
        unpaired.find(|&section| self.free.iter().any(|&group| self.may_take(section, group)))
    }

    /// The ways to end the doubt about a section: each is a section, and the group that it could be.
    fn choices(&self, section: usize, candidates: &[usize]) -> Vec<(&Group, &Group)> {
        let own = self.sections[section];
        let groups = candidates.iter().filter(|&&group| self.may_take(section, group));
        let mut choices: Vec<_> = groups.map(|&group| (own, self.groups[group])).collect();
        choices.retain(|(_, group)| group.is_in_book() || same_look(own, group));
        choices.sort_by_key(|(_, group)| group.rank);
        // If titles have been paired out of order, it may be that only the titles have changed.
        let renamed = self.now.iter().zip(&self.before).find(|&(&now, &was)| {
            self.partners[now].is_some_and(|it| self.is_in_order(now, it) == Some(false))
                && self.may_take(now, was)
        });
        choices.splice(..0, renamed.map(|(&now, &was)| (self.sections[now], self.groups[was])));
        choices
    }
}

fn same_title(one: &Group, other: &Group) -> bool {
    one.title == other.title
}

/// Whether a seed file would give the two the same title, count and dates.
fn same_look(one: &Group, other: &Group) -> bool {
    same_title(one, other) && (count(one), one.dates) == (count(other), other.dates)
}

/// The count that the seed file gives. A section that reads files has none.
fn count(group: &Group) -> Option<usize> {
    group.origin.spec_of(1).map(|_| group.count)
}
