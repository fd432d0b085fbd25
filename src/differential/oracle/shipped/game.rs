//! The core's [`Game`] along one line of commands, and the judge solution on the same line.

use super::output::same_output;
use super::position::{same_play, same_queries};
use crate::differential::inputs::Moves;
use crate::differential::oracle::duck::{Depth, same_board, same_checks_and_moves};
use crate::differential::oracle::mismatch::{Compared, Same, guarded, same};
use crate::duck::{Game, Move};
use crate::judge::{Command, Problem};
use crate::reference::duck as naive;

/// Room for most answers. It saves a fuzzer from growing the text over and over.
const USUAL_LINE: usize = 32;

/// Plays a game through [`Game::play`] and on the reference, and then through
/// [`judge::solve`](crate::judge::solve()).
///
/// After each command it compares the answer, the reason for a refusal, the board and the turn.
/// With [`Depth::LegalMoves`] it also compares all else that a [`Game`] can be asked, and has
/// `solve` read the game a second time with Windows line ends, which its fast path does not take.
///
/// ```
/// use duckcube::differential::oracle::{Depth, shipped};
///
/// shipped::game(&"2\n0 0 5 0\n0 0 1 0\n".parse()?, Depth::LegalMoves)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// The first disagreement.
pub fn game(moves: &Moves, depth: Depth) -> Compared {
    let all: Vec<Command> = moves.commands().iter().map(|mv| mv.coordinates()).collect();
    commands(&all, depth)
}

/// [`game`], for commands that may be off the board.
pub(in crate::differential::oracle) fn commands(all: &[Command], depth: Depth) -> Compared {
    // This lives outside the closure so that it survives a panic.
    let mut played = 0;
    let compared = guarded(|| {
        let mut game = Game::default();
        let mut naive = naive::Game::new();
        let mut answers = String::with_capacity(USUAL_LINE * all.len());
        for &command in all {
            played += 1;
            answers += &same_command(&mut game, &mut naive, command, depth)?;
            answers.push('\n');
        }

        let text = judge_text(all);
        same_output(Problem::Duck, &text, &answers)?;
        if depth == Depth::LegalMoves {
            same_output(Problem::Duck, &text.replace('\n', "\r\n"), &answers)?;
        }
        Ok(())
    });
    compared.map_err(|difference| difference.in_case("command", played, judge_text(&all[..played])))
}

/// Plays one command on both, and returns the reference's answer.
fn same_command(
    game: &mut Game,
    naive: &mut naive::Game,
    command: Command,
    depth: Depth,
) -> Same<String> {
    let mv = Move::from_coordinates(command);
    is_move_for(mv, command)?;
    let Some(mv) = mv else {
        let [xs, ys, xt, yt] = command;
        return Ok(naive.step((xs, ys), (xt, yt)));
    };

    let turn_before = naive.turn;
    let answer = same_play(game, naive, mv)?;
    let was_legal = naive.turn != turn_before;
    if was_legal {
        same_board(game, naive)?;
        if depth == Depth::LegalMoves {
            same_checks_and_moves(game, naive)?;
            same_queries(game, naive)?;
        }
    }
    Ok(answer)
}

/// A command is a [`Move`] just if both of its squares are on the board.
pub(super) fn is_move_for(mv: Option<Move>, command: Command) -> Same {
    let [xs, ys, xt, yt] = command;
    let is_on_board = naive::on_board((xs, ys)) && naive::on_board((xt, yt));
    same("the command, as a move", mv.map(Move::coordinates), is_on_board.then_some(command))
}

/// The text is written here, and not by `judge::Input`, which is itself under test.
fn judge_text(commands: &[Command]) -> String {
    use std::fmt::Write;
    let mut text = format!("{}\n", commands.len());
    for [xs, ys, xt, yt] in commands {
        writeln!(text, "{xs} {ys} {xt} {yt}").expect("a string takes any text");
    }
    text
}
