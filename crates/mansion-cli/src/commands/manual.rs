//! `mansion completions` and `mansion man`.

use std::io::Write;

use anyhow::Result;
use clap::{Args, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man as Page;

use crate::arguments::Arguments;

/// Print a shell's completion script
#[derive(Args)]
#[command(
    after_help = "Example:\n  mansion completions bash > ~/.local/share/bash-completion/completions/mansion"
)]
pub struct Completions {
    /// The shell
    #[arg(ignore_case = true)]
    shell: Shell,
}

impl Completions {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Arguments::command(), "mansion", &mut script);
        Ok(out.write_all(&script)?)
    }
}

/// Print the man page
#[derive(Args)]
#[command(after_help = "Example:\n  mansion man check > mansion-check.1")]
pub struct Man {
    /// The command whose page to print [default: the overview]
    command: Option<String>,
}

impl Man {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let mut root = Arguments::command().disable_help_subcommand(true);
        root.build();
        let command = match &self.command {
            Some(name) => root.find_subcommand(name).ok_or_else(|| {
                anyhow::anyhow!("there is no command {name:?}: see `mansion --help`")
            })?,
            None => &root,
        };
        Ok(Page::new(command.clone()).render(out)?)
    }
}
