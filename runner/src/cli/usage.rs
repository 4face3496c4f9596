//! Help, and mistakes in a command line. clap has its own words only in English.

use std::error::Error;
use std::ffi::OsString;
use std::fmt::Display;
use std::num::{IntErrorKind, ParseFloatError, ParseIntError};
use std::ops::RangeInclusive;

use anyhow::{Result, bail};
use clap::builder::PossibleValue;
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, ArgAction, Command, Parser};
use itertools::Itertools;
use messages::{Language, Message, list, message, say, sentences};

use crate::view::layout::pad;

pub fn examples(commands: &[&str]) -> String {
    let heading = if commands.len() == 1 { say!(help.example) } else { say!(help.examples) };
    format!("{heading}\n  {}", commands.join("\n  "))
}

pub fn remarked(remark: Message, commands: &[&str]) -> String {
    format!("{remark}\n\n{}", examples(commands))
}

/// Reads a number, as clap's own `range` does.
pub fn within<T>(
    range: RangeInclusive<T>,
) -> impl Fn(&str) -> Result<T, Box<dyn Error + Send + Sync>> + Clone
where
    T: TryFrom<i64> + PartialOrd + Display + Clone,
{
    move |text| {
        let value: i64 = text.parse()?;
        let number = T::try_from(value).ok().filter(|number| range.contains(number));
        let refusal = || say!(help.out_of_range, value, least = range.start(), most = range.end());
        Ok(number.ok_or_else(refusal)?)
    }
}

/// It ends the process once it has printed a help or the version.
pub fn parse<T: Parser>(arguments: &[OsString]) -> Result<T> {
    let error = match T::try_parse_from(arguments) {
        Ok(parsed) => return Ok(parsed),
        Err(error) if Language::current() == Language::English => error.exit(),
        Err(error) => error,
    };
    // Translating builds every command, so it waits until there is something to say.
    let mut command = command::<T>();
    if !error.use_stderr() {
        command.try_get_matches_from_mut(arguments).err().unwrap_or(error).exit();
    }
    let typed = arguments.get(1).and_then(|name| command.find_subcommand(name));
    let typed = typed.filter(|it| it.get_name() != "help").unwrap_or(&command);
    let advice = say!(help.try_help, command = typed.get_bin_name().unwrap_or_default());
    bail!("{}\n{advice}", sentences([mistake(&error), suggestion(&error)]))
}

pub fn command<T: Parser>() -> Command {
    let mut command = T::command();
    if Language::current() == Language::English {
        return command;
    }
    // This adds `-h`, `-V` and `help`.
    command.build();
    translated(command)
}

fn translated(mut command: Command) -> Command {
    if command.get_name() == "help" {
        command = command.about(say!(help.help_command));
    }
    let style = *command.get_styles().get_usage();
    let usage = format!("{style}{}{style:#}", say!(help.usage));
    command
        .help_template(format!("{{about}}\n\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"))
        .subcommand_help_heading(message!(help.commands).text())
        .mut_args(translated_argument)
        .mut_subcommands(translated)
}

fn translated_argument(mut argument: Arg) -> Arg {
    if argument.get_help_heading().is_none() {
        let heading = if argument.is_positional() {
            message!(help.arguments)
        } else {
            message!(help.options)
        };
        argument = argument.help_heading(heading.text());
    }
    match argument.get_action() {
        ArgAction::Help if argument.get_long_help().is_some() => {
            argument.help(say!(help.short_help)).long_help(say!(help.long_help))
        }
        ArgAction::Help => argument.help(say!(help.print_help)),
        ArgAction::Version => argument.help(say!(help.print_version)),
        action if action.takes_values() => with_values(argument),
        _ => argument,
    }
}

/// Puts the default and the possible values into the argument's own help.
fn with_values(mut argument: Arg) -> Arg {
    let mut help = Vec::from_iter(argument.get_help().map(ToString::to_string));
    if let [value] = argument.get_default_values() {
        help.push(say!(help.default_value, value = value.to_string_lossy()));
    }
    let values = argument.get_possible_values();
    let names = Vec::from_iter(values.iter().map(PossibleValue::get_name));
    let width = names.iter().map(|name| name.len()).max().unwrap_or(0);
    let row = |value: &PossibleValue| {
        Some(format!("- {}  {}", pad(value.get_name(), width), value.get_help()?))
    };
    let rows = values.iter().filter_map(row).join("\n");
    if !rows.is_empty() {
        argument = argument.long_help(format!("{}\n\n{rows}", help.join(" ")));
    }
    if !names.is_empty() {
        help.push(format!("[{}]", say!(help.possible_values, values = list(names))));
    }
    argument.help(help.join(" ")).hide_default_value(true).hide_possible_values(true)
}

fn context(error: &clap::Error, kind: ContextKind) -> String {
    match error.get(kind) {
        Some(ContextValue::Strings(names)) => list(names),
        other => other.map(ToString::to_string).unwrap_or_default(),
    }
}

fn mistake(error: &clap::Error) -> String {
    let argument = context(error, ContextKind::InvalidArg);
    let value = context(error, ContextKind::InvalidValue);
    let others = context(error, ContextKind::PriorArg);
    match error.kind() {
        ErrorKind::InvalidSubcommand => {
            say!(help.unknown_command, name = context(error, ContextKind::InvalidSubcommand))
        }
        ErrorKind::UnknownArgument => say!(help.unknown_argument, argument),
        ErrorKind::InvalidValue if value.is_empty() => say!(help.missing_value, argument),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            sentences([say!(help.invalid_value, argument, value), cause(error)])
        }
        ErrorKind::ArgumentConflict if others == argument => say!(help.repeated, argument),
        ErrorKind::ArgumentConflict => say!(help.conflict, argument, others),
        ErrorKind::MissingRequiredArgument => say!(help.missing_arguments, argument),
        ErrorKind::TooManyValues => say!(help.extra_value, argument, value),
        ErrorKind::InvalidUtf8 => say!(help.not_utf8),
        _ => say!(help.invalid_line),
    }
}

/// Why a value is refused.
fn cause(error: &clap::Error) -> String {
    let Some(cause) = error.source() else { return String::new() };
    match cause.downcast_ref().map(ParseIntError::kind) {
        Some(IntErrorKind::Zero) => say!(help.zero),
        Some(IntErrorKind::PosOverflow) => say!(help.too_large),
        Some(_) => say!(help.not_whole),
        None if cause.is::<ParseFloatError>() => say!(help.not_number),
        None => cause.to_string(),
    }
}

fn suggestion(error: &clap::Error) -> String {
    let kinds =
        [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    // The most similar name comes last.
    let name = kinds.into_iter().find_map(|kind| match error.get(kind)? {
        ContextValue::Strings(names) => names.last().cloned(),
        name => Some(name.to_string()),
    });
    let values = context(error, ContextKind::ValidValue);
    let values = (!values.is_empty()).then(|| say!(help.possible_values, values));
    sentences(values.into_iter().chain(name.map(|name| say!(help.did_you_mean, name))))
}
