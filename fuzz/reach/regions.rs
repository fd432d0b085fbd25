//! `regions BINARY PROFILE` lists each region of the core's source, and how often it ran.
//!
//! A line has the count, the file, the span, the function and the code in words, between tabs.

use anyhow::{Context, Result, ensure};
use llvm_profparser::{CoverageMapping, SourceLocation};
use std::collections::BTreeMap;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

const CORE: [&str; 3] = ["cube", "duck", "judge"];

fn main() -> Result<()> {
    let paths = Vec::from_iter(env::args_os().skip(1).map(PathBuf::from));
    ensure!(paths.len() == 2, "usage: regions BINARY PROFILE");
    let profile = llvm_profparser::parse(&paths[1]).context("cannot read the profile")?;
    let mapping = CoverageMapping::new(&paths[..1], &profile, false)?;
    let report =
        mapping.generate_subreport(|files| files.iter().any(|it| in_core(it).is_some()))?;

    let mut output = BufWriter::new(io::stdout().lock());
    for (path, result) in &report.files {
        let Some(file) = in_core(path) else { continue };
        let source = fs::read_to_string(path)?;
        let lines = Vec::from_iter(source.lines());

        // A generic function has several copies, whose counts `hits` has added up.
        let mut functions = BTreeMap::new();
        for (symbol, hits) in &result.hits_by_function {
            let function = function_name(symbol);
            functions.extend(hits.keys().map(|span| (span, function.clone())));
        }
        for (span, count) in &result.hits {
            let SourceLocation { line_start, column_start, line_end, column_end } = span;
            let numbers = format!("{line_start} {column_start} {line_end} {column_end}");
            let (function, code) =
                (&functions[span], in_words(&lines[..*line_start], *column_start));
            // These are compiled out, and so nothing could reach them.
            if code.contains("`debug_assert") {
                continue;
            }
            writeln!(output, "{count}\t{file}\t{numbers}\t{function}\t{code}")?;
        }
    }
    Ok(output.flush()?)
}

/// Quotes the line in which a region starts, which is the last of `lines`. Two kinds of region have
/// no code of their own: the way out through a `?`, and the way past an `if` that has no `else`.
fn in_words(lines: &[&str], column: usize) -> String {
    let (line, earlier_lines) = lines.split_last().expect("lines are counted from 1");
    let indent = |line: &str| line.len() - line.trim_start().len();
    let opens_the_block =
        |earlier: &&&str| indent(earlier) == indent(line) && !["", "{"].contains(&earlier.trim());
    match (line.as_bytes().get(column - 1), earlier_lines.iter().rfind(opens_the_block)) {
        (Some(b'?'), _) => format!("the failure of `{}`", line.trim()),
        (Some(b'}'), Some(opening)) if opening.contains("if ") => {
            format!("the way past `{}`", opening.trim())
        }
        _ => format!("`{}`", line.trim()),
    }
}

/// The path from the root of the checkout, if the file is part of the core.
fn in_core(path: &Path) -> Option<String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2)?;
    let module = path.strip_prefix(root).ok()?.strip_prefix("src").ok()?.parent()?.to_str()?;
    CORE.contains(&module).then_some(format!("src/{module}/{}", path.file_name()?.to_str()?))
}

/// Such as `Parser::place_row`, without modules, traits, type arguments or closures.
fn function_name(symbol: &str) -> String {
    let path = format!("{:#}", rustc_demangle::demangle(symbol));
    let path = path.split("::{").next().unwrap_or_default();
    // A method reads `<module::Type as Trait>::method::<Arguments>`, or some part of that.
    let path = path.split_once("::<").map_or(path, |(before_arguments, _)| before_arguments);
    let (owner, function) = path.rsplit_once("::").unwrap_or(("", path));
    let owner = owner.trim_start_matches('<').split(['<', '>', ' ']).next().unwrap_or_default();
    match owner.rsplit("::").next().filter(|name| name.starts_with(char::is_uppercase)) {
        Some(type_name) => format!("{type_name}::{function}"),
        None => function.into(),
    }
}
