//! The `mansion` command: arguments, terminal, files and progress around `mansion-answer`.

mod arguments;
mod commands;
mod input;
mod output;
mod saves;
mod threads;

use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments = arguments::parse(std::env::args_os());
    arguments.command.run(&arguments.global).unwrap_or_else(|error| {
        output::error(format_args!("{error:#}"));
        ExitCode::from(2)
    })
}
