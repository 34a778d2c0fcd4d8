//! Telling apart sections that ask for the same kind of puzzle, or refusing to guess.

use std::collections::HashSet;

use crate::book::lock::{Group, is_own_id, own_ids};
use crate::book::settings::{Dates, Settings};
use crate::{Error, Mend, Result};

/// A refusal offers at most this many of the lock's ids.
const MOST_CHOICES: usize = 12;

/// What is known of the whole edit, from the lock's sections to the seed file's.
pub struct Matcher<'a> {
    settings: &'a Settings,
    typed_ids: HashSet<&'a str>,
    locked_ids: HashSet<String>,
    /// Whether at most one section has changed where it stands, with any new ones at the end.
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
        let mut partners: Vec<_> = sections.iter().map(|section| by_id(section)).collect();

        let is_open =
            |&section: &usize| partners[section].is_none() && !self.is_new(sections[section]);
        let asked: Vec<_> = (0..sections.len()).filter(is_open).collect();
        let unclaimed = (0..groups.len()).filter(|&it| !self.typed_ids.contains(&*groups[it].id));
        let mut free: Vec<_> = unclaimed.collect();
        let before: Vec<_> = free.iter().copied().filter(|&it| groups[it].is_in_book()).collect();
        // An id that was typed just now may be for a section that had none. A changed id never is.
        let may_take = |section: usize, group: usize| {
            let (section, group) = (sections[section], groups[group]);
            fits(section, group) && !(section.is_id_typed && group.is_id_typed)
        };
        let mut pair_by = |free: &mut Vec<usize>, is_partner: &dyn Fn(usize, usize) -> bool| {
            for &section in &asked {
                if partners[section].is_none() {
                    let is_it =
                        |&group: &usize| may_take(section, group) && is_partner(section, group);
                    partners[section] = free.iter().position(is_it).map(|it| free.remove(it));
                }
            }
            partners.clone()
        };
        let is_printed = |group: usize| groups[group].is_in_book();
        let same_title =
            |section: usize, group: usize| sections[section].title == groups[group].title;
        let same_look =
            |section: usize, group: usize| look(sections[section]) == look(groups[group]);
        // For each section, how many sections have the same of something, and how many had.
        let sharers = |same: fn(&Group, &Group) -> bool| -> Vec<[usize; 2]> {
            let among = |section: &Group, indices: &[usize], all: &[&Group]| {
                indices.iter().filter(|&&other| same(section, all[other])).count()
            };
            sections
                .iter()
                .map(|it| [among(it, &asked, sections), among(it, &before, groups)])
                .collect()
        };
        let with_look = sharers(|one, other| look(one) == look(other));
        let with_title = sharers(|one, other| one.title == other.title);
        let is_as_many = asked.len() == before.len();
        let in_order = Vec::from_iter(asked.iter().copied().zip(before.iter().copied()));
        let same_place = |section: usize, group: usize| match is_as_many {
            true => in_order.binary_search(&(section, group)).is_ok(),
            false => self.is_in_place && sections[section].place == groups[group].place,
        };

        // Unchanged sections: in their places, or anywhere if others have come or gone.
        pair_by(&mut free, &|section, group| {
            let [now, was] = with_look[section];
            let is_known = if is_as_many { same_place(section, group) } else { now == was };
            is_known && is_printed(group) && same_look(section, group)
        });
        // By a title that only one has. If every count is where it was, a title that now stands over
        // another count has been moved, not its section.
        let counts_stay = is_as_many
            && in_order.iter().all(|&(now, was)| count(sections[now]) == count(groups[was]));
        pair_by(&mut free, &|section, group| {
            is_printed(group)
                && same_title(section, group)
                && with_title[section] == [1, 1]
                && (!counts_stay || count(sections[section]) == count(groups[group]))
        });
        // By place, unless the section looks just like another that the lock holds.
        let candidates = free.clone();
        let found = pair_by(&mut free, &|section, group| {
            let is_rival = |&other: &usize| {
                let stood_here =
                    !is_printed(other) && groups[other].place == sections[section].place;
                same_look(section, other) && (stood_here || !same_look(section, group))
            };
            is_printed(group) && same_place(section, group) && !candidates.iter().any(is_rival)
        });

        let is_in_doubt = |&section: &usize| {
            found[section].is_none()
                && free.iter().any(|&group| is_printed(group) && may_take(section, group))
        };
        if let Some(section) = asked.iter().copied().find(is_in_doubt) {
            let choices = candidates.into_iter().filter(|&group| {
                may_take(section, group) && (is_printed(group) || same_look(section, group))
            });
            let mut choices: Vec<_> = choices.map(|it| (sections[section], groups[it])).collect();
            choices.sort_by_key(|(_, group)| group.rank);
            // The other reading is that the titles have changed, and no section has moved.
            let moved = in_order.iter().find(|&&(now, was)| found[now].is_some_and(|it| it != was));
            let renamed = moved.filter(|&&(now, was)| is_as_many && may_take(now, was));
            choices.splice(..0, renamed.map(|&(now, was)| (sections[now], groups[was])));
            return Err(self.refusal(sections[section], &choices, asked.len() < before.len()));
        }

        // A section that comes back has the puzzles that were dropped with it.
        pair_by(&mut free, &|section, group| !is_printed(group) && same_look(section, group));
        Ok(pair_by(&mut free, &|section, group| !is_printed(group) && same_title(section, group)))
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
        // A date that has a puzzle never gets a new one.
        let is_new = |id: &String| !self.locked_ids.contains(id) && !self.typed_ids.contains(&**id);
        if let Some(id) = own_ids().find(is_new).filter(|_| section.dates.is_none()) {
            help += &format!("; `{id}` gives it new puzzles");
            error = error.mend(Mend::set(key(section), id).costing_puzzles());
        }
        self.settings.at_key(&key(section), error.help(help))
    }
}

/// What a seed file says of a section besides its kind.
fn look(group: &Group) -> (&Option<String>, Option<usize>, Option<Dates>) {
    (&group.title, count(group), group.dates)
}

/// The count that the seed file gives. A section that reads files has none.
fn count(group: &Group) -> Option<usize> {
    group.origin.spec_of(1).map(|_| group.count)
}
