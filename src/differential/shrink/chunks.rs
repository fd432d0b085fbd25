//! Shrinking any list by deleting chunks of it, as in delta debugging.
//!
//! Each pass walks through the list and tries it without each chunk in turn. The first pass has
//! the longest chunks, which remove the most for one try. Each later pass halves their length,
//! down to single items.

/// Keeps a long list that will not shrink from taking for ever.
const MOST_TRIES_PER_PASS: usize = 2000;

/// Deletes chunks from a failing list, and returns what is left.
///
/// `try_candidate` returns `None` if a candidate passes. If it fails, it returns the list to go on
/// with: the candidate, or a prefix of it that fails too. An error from it ends the search.
pub(crate) fn delete_chunks<T: Clone, E>(
    mut items: Vec<T>,
    mut try_candidate: impl FnMut(Vec<T>) -> Result<Option<Vec<T>>, E>,
) -> Result<Vec<T>, E> {
    let mut chunk_length = 1 << items.len().max(1).ilog2();
    while chunk_length > 0 {
        let mut start = 0;
        for _ in 0..MOST_TRIES_PER_PASS {
            if start >= items.len() {
                break;
            }
            let end = items.len().min(start + chunk_length);
            let candidate = [&items[..start], &items[end..]].concat();
            match try_candidate(candidate)? {
                // The next chunk has moved up to `start`.
                Some(failing) => items = failing,
                None => start = end,
            }
        }
        chunk_length /= 2;
    }
    Ok(items)
}

#[cfg(test)]
mod tests {
    use super::{MOST_TRIES_PER_PASS, delete_chunks};
    use std::convert::Infallible;

    fn shrunk(length: usize, mut fails: impl FnMut(&[usize]) -> bool) -> Vec<usize> {
        let Ok(items) = delete_chunks::<_, Infallible>((0..length).collect(), |candidate| {
            Ok(fails(&candidate).then_some(candidate))
        });
        items
    }

    #[test]
    fn only_what_the_failure_needs_is_left() {
        assert_eq!(shrunk(100, |items| items.contains(&17) && items.contains(&99)), [17, 99]);
        assert!(shrunk(1, |_| true).is_empty());
        assert!(shrunk(0, |_| true).is_empty());
    }

    #[test]
    fn a_pass_gives_up_on_a_long_list() {
        let length = 2 * MOST_TRIES_PER_PASS;
        let mut single_deletions = 0;
        shrunk(length, |items| {
            if items.len() == length - 1 {
                single_deletions += 1;
            }
            false
        });
        assert_eq!(single_deletions, MOST_TRIES_PER_PASS);
    }
}
