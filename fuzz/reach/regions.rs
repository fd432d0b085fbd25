//! `regions BINARY PROFILE` lists each region of the core's source, and how often it ran.
//!
//! A line has these fields, between tabs: the count, the file, the span, the function, the kind of
//! region (`code`, `failure` or `past`), and a quotation of its source.

use anyhow::{Context, Result, ensure};
use llvm_profparser::{CoverageMapping, SourceLocation};
use std::collections::BTreeMap;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

const CORE: [&str; 3] = ["src/cube", "src/duck", "src/judge"];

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

        // The report lists the regions of each function, and here the reverse is needed.
        let mut functions = BTreeMap::new();
        for (symbol, hits) in &result.hits_by_function {
            let function = function_name(symbol);
            functions.extend(hits.keys().map(|span| (span, function.clone())));
        }
        let mut previous_line = 0;
        // A generic function has several copies, whose counts `hits` has added up.
        for (span, count) in &result.hits {
            let SourceLocation { line_start, column_start, line_end, column_end } = *span;
            let is_first_in_line = std::mem::replace(&mut previous_line, line_start) != line_start;
            // These are compiled out, and so nothing could reach them.
            if lines[line_start - 1].trim_start().starts_with("debug_assert") {
                continue;
            }
            let numbers = format!("{line_start} {column_start} {line_end} {column_end}");
            let function = &functions[span];
            let (kind, quote) =
                kind_and_quote(&lines[..line_start], column_start, is_first_in_line);
            writeln!(output, "{count}\t{file}\t{numbers}\t{function}\t{kind}\t{quote}")?;
        }
    }
    Ok(output.flush()?)
}

/// A region starts at this column of the last of `lines`. Two kinds have no code of their own: the
/// way out through a `?`, and the way past an `if` that has no `else`.
fn kind_and_quote(lines: &[&str], column: usize, is_first_in_line: bool) -> (&'static str, String) {
    let (line, earlier_lines) = lines.split_last().expect("lines are counted from 1");
    let indent = |line: &str| line.len() - line.trim_start().len();
    let opens_the_block =
        |earlier: &&&str| indent(earlier) == indent(line) && !["", "{"].contains(&earlier.trim());
    let (start, rest) = line.split_at_checked(column - 1).unwrap_or((line, ""));
    match (rest.chars().next(), earlier_lines.iter().rfind(opens_the_block)) {
        // A line may have several, so the quotation ends at this one.
        (Some('?'), _) => ("failure", format!("{}?", start.trim_start())),
        (Some('}'), Some(opening)) if opening.contains("if ") => ("past", opening.trim().into()),
        _ if is_first_in_line => ("code", line.trim().into()),
        // The start of the line may run without it, as it does before `||`.
        _ => ("code", format!("... {rest}")),
    }
}

/// The path from the root of the checkout, if the file is part of the core.
fn in_core(path: &Path) -> Option<String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2)?;
    let file = path.strip_prefix(root).ok()?;
    let parts: Vec<&str> = file.iter().map(|part| part.to_str()).collect::<Option<_>>()?;
    CORE.iter().any(|module| file.starts_with(module)).then(|| parts.join("/"))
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
