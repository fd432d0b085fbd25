//! Looks for the solver's worst mazes by simulated annealing, and prints one as judge text:
//! `cargo bench --bench slow_mazes -- --help`.

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use clap::{Parser, ValueEnum};
use duckcube::cube::{Maze, Solver};
use duckcube::judge::{Input, Problem};
use std::error::Error;
use std::fs::File;
use std::hint::black_box;
use std::ops::Range;
use std::path::PathBuf;
use std::time::Instant;

/// Anneals over walls, balls and holes. Prints the last maze, and its progress on stderr.
#[derive(Parser)]
struct Options {
    /// What to make as large as possible
    #[arg(long, value_enum, default_value_t = Objective::Work)]
    objective: Objective,
    /// Rows and columns. Up to the judge's 22 the border is wall; above, any cell may be open
    #[arg(long, default_value_t = 22, value_parser = clap::value_parser!(u8).range(4..=32))]
    size: u8,
    /// Start from the first maze in this input, and keep its size
    #[arg(long, value_name = "FILE", conflicts_with = "size")]
    from: Option<PathBuf>,
    /// Changes to try
    #[arg(long, default_value_t = 50_000)]
    steps: u32,
    /// The share of the score that a change may well lose at first
    #[arg(long, default_value_t = 0.002)]
    heat: f64,
    /// The seed of the changes. The objectives that read a clock do not repeat exactly
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Objective {
    /// The states that `fewest_presses` visits: its time, without the noise
    Work,
    /// Microseconds in `Solver::fewest_presses`
    Time,
    /// Microseconds in `Solver::shortest_route`, which follow the states that A* expands
    RouteTime,
    /// The fewest presses
    Answer,
}

impl Objective {
    fn score(self, scratch: &mut [u32], maze: &Maze, needed: f64) -> f64 {
        let mut solver = Solver::new(scratch);
        match self {
            Objective::Work => solver.states_visited(maze).unwrap() as f64,
            Objective::Time => time(needed, || _ = black_box(solver.fewest_presses(maze))),
            Objective::RouteTime => time(needed, || _ = black_box(solver.shortest_route(maze))),
            Objective::Answer => solver.fewest_presses(maze).unwrap().unwrap_or(0) as f64,
        }
    }
}

/// Microseconds. Noise only adds time, so a time of `needed` or more is taken again.
fn time(needed: f64, mut run: impl FnMut()) -> f64 {
    let mut least = f64::INFINITY;
    for _ in 0..3 {
        if least >= needed {
            let started = Instant::now();
            run();
            least = least.min(started.elapsed().as_secs_f64() * 1e6);
        }
    }
    least
}

type Rows = Vec<Vec<char>>;

/// How many rows and columns at each edge stay wall.
fn border(rows: usize, columns: usize) -> usize {
    usize::from(rows.max(columns) <= 22 && rows.min(columns) > 2)
}

fn empty_room(size: usize) -> Rows {
    let inside = border(size, size)..size - border(size, size);
    let tile =
        |row, column| if inside.contains(&row) && inside.contains(&column) { '.' } else { '*' };
    let mut rows: Rows = (0..size).map(|r| (0..size).map(|c| tile(r, c)).collect()).collect();
    for (row, mark) in [(inside.start, 'B'), (inside.end - 1, 'H')] {
        (rows[row][inside.start], rows[row][inside.end - 1]) = (mark, mark);
    }
    rows
}

fn below(bound: usize, random: &mut ChaCha8Rng) -> usize {
    random.next_u32() as usize % bound
}

fn anywhere(inside: &Range<usize>, random: &mut ChaCha8Rng) -> usize {
    inside.start + below(inside.len(), random)
}

fn near(index: usize, inside: &Range<usize>, random: &mut ChaCha8Rng) -> usize {
    (index + below(3, random)).saturating_sub(1).clamp(inside.start, inside.end - 1)
}

/// Toggles a wall, or swaps a cell with one nearby or anywhere, which moves balls and holes too.
fn change(rows: &mut Rows, random: &mut ChaCha8Rng) {
    let edge = border(rows.len(), rows[0].len());
    let inner_rows = edge..rows.len() - edge;
    let inner_columns = edge..rows[0].len() - edge;
    let row = anywhere(&inner_rows, random);
    let column = anywhere(&inner_columns, random);
    let tile = rows[row][column];

    // Half of the changes toggle, unless they meet a ball or a hole.
    let choice = below(4, random);
    if choice < 2 && matches!(tile, '.' | '*') {
        rows[row][column] = if tile == '.' { '*' } else { '.' };
        return;
    }

    let (other_row, other_column) = if choice.is_multiple_of(2) {
        (anywhere(&inner_rows, random), anywhere(&inner_columns, random))
    } else {
        (near(row, &inner_rows, random), near(column, &inner_columns, random))
    };
    rows[row][column] = rows[other_row][other_column];
    rows[other_row][other_column] = tile;
}

fn maze(rows: &Rows) -> Maze {
    let rows: Vec<String> = rows.iter().map(String::from_iter).collect();
    Maze::from_rows(&rows).expect("changes keep two balls and two holes")
}

fn main() -> Result<(), Box<dyn Error>> {
    let options = Options::parse();
    let mut rows = match &options.from {
        None => empty_room(options.size.into()),
        Some(path) => match Input::read(Problem::Cube, File::open(path)?)?.0 {
            Input::Cube(mazes) if !mazes.is_empty() => {
                mazes[0].to_string().lines().map(|row| row.chars().collect()).collect()
            }
            _ => return Err(format!("{} holds no maze", path.display()).into()),
        },
    };
    let mut scratch = vec![0; Solver::scratch_words(Maze::MAX_SIDE, Maze::MAX_SIDE)];
    let mut random = ChaCha8Rng::seed_from_u64(options.seed);
    let mut score = options.objective.score(&mut scratch, &maze(&rows), 0.0);

    for step in 1..=options.steps {
        let mut changed = rows.clone();
        for _ in 0..1 + below(2, &mut random) {
            change(&mut changed, &mut random);
        }
        // A loss is accepted with a chance that falls with its share of the score, and over time.
        let temperature = options.heat * f64::from(options.steps - step) / f64::from(options.steps);
        let chance = f64::from(random.next_u32()) / f64::from(u32::MAX);
        let needed = score * chance.powf(temperature);
        let new_score = options.objective.score(&mut scratch, &maze(&changed), needed);
        if new_score >= needed {
            (rows, score) = (changed, new_score);
        } else if step % 4 == 0
            && matches!(options.objective, Objective::Time | Objective::RouteTime)
        {
            // Or one slow moment of the machine would set a score that nothing can reach.
            score = options.objective.score(&mut scratch, &maze(&rows), 0.0);
        }
        if step % options.steps.div_ceil(10) == 0 {
            eprintln!("step {step}: {score:.0}");
        }
    }
    print!("{}", Input::Cube(vec![maze(&rows)]));
    Ok(())
}
