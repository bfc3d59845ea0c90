//! Every command and option, in both languages. Help, completions and the man page all come from here.

use crate::data::recipe::Recipe;
use crate::data::setting::{SETTINGS, Setting, Takes};
use crate::text::Lang;
use crate::view::Glyphs;
use clap::builder::PossibleValuesParser;
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint, value_parser};
use std::io::{self, Write};
use std::path::PathBuf;

/// Help is built before anything is parsed, so its language is read off the raw arguments.
pub fn lang_asked_for() -> Option<Lang> {
    let words: Vec<_> = std::env::args_os().take_while(|word| word != "--").collect();
    Lang::ALL.into_iter().find(|lang| {
        let apart = words.windows(2).any(|pair| pair[0] == "--lang" && pair[1] == lang.code());
        apart || words.iter().any(|word| *word == *format!("--lang={}", lang.code()))
    })
}

pub fn command(lang: Lang) -> Command {
    let command = |name, en, zh| Command::new(name).about(lang.pick::<&'static str>(en, zh));
    let operand = |id, name, en, zh| Arg::new(id).value_name(name).help(lang.pick::<&'static str>(en, zh));
    let option = |id, name, en, zh| operand(id, name, en, zh).long(id);
    let flag = |id, en, zh| Arg::new(id).long(id).action(ArgAction::SetTrue).help(lang.pick::<&'static str>(en, zh));
    let format = |formats: &'static [&'static str]| {
        option("format", "FORMAT", "How to print the result", "结果的格式")
            .value_parser(formats.to_vec())
            .default_value("text")
    };
    let folder = || {
        operand("folder", "DIR", "The course's folder", "课程所在的文件夹")
            .required(true)
            .value_parser(value_parser!(PathBuf))
    };
    let anywhere = [
        option("lang", "LANG", "The language", "语言").value_parser(value_parser!(Lang)).ignore_case(true),
        option("glyphs", "GLYPHS", "What plots are drawn with (ascii)", "画图用的字符（默认 ascii）")
            .value_parser(value_parser!(Glyphs)),
        flag("plain", "Only append lines: for screen readers and pipes", "只逐行输出，适合读屏软件和管道"),
        option("profile", "NAME", "Keep this learner's progress apart", "以这个名字单独保存进度"),
        option("course", "DIR", "Use a teacher's course", "使用老师编写的课程").value_parser(value_parser!(PathBuf)),
        flag(
            "restricted",
            "For a shared account: ask who is there, and offer no files or programs",
            "用于共用账号：先问是谁，不开放文件和其他程序",
        ),
    ];
    let subcommands = [
        command("lesson", "Open a lesson or a page", "打开某一课或某一页").arg(
            operand(
                "where",
                "WHERE",
                "An id such as xor, a number, or a page such as 3.4",
                "课的 id（如 xor）、序号，或页码（如 3.4）",
            )
            .required(true),
        ),
        command("list", "List the lessons and your progress", "列出各课和学习进度"),
        command("explore", "Free play on any data", "在任意数据上自由探索").args(settings(lang, |_| true)),
        command("train", "The same run without a screen", "不进入界面，直接训练")
            .args(settings(lang, |_| true))
            .mut_arg("data", |data| data.required(true))
            .arg(format(&["text", "json", "csv"])),
        command("diagnose", "Can a line separate the data, and why (not)", "判断数据是否线性可分，并说明原因")
            .args(settings(lang, Setting::shapes_data))
            .mut_arg("data", |data| data.required(true))
            .arg(format(&["text", "json"])),
        command("check", "Mark your own program", "检查你自己写的程序")
            .arg(
                operand("model", "MODEL", "Which rule it follows", "程序实现的是哪种模型")
                    .required(true)
                    .value_parser(["perceptron", "logistic"]),
            )
            .arg(
                operand(
                    "program",
                    "COMMAND",
                    "How to start it; FILE ETA EPOCHS are added",
                    "启动程序的命令，后面会加上 FILE ETA EPOCHS",
                )
                .num_args(1..)
                .required(true)
                .trailing_var_arg(true)
                .value_parser(value_parser!(std::ffi::OsString)),
            ),
        command("starter", "Print a Python program to start the practical from", "输出编程练习的 Python 起始代码"),
        command("report", "Your results, or a class's", "查看自己或全班的成绩")
            .arg(
                operand(
                    "paths",
                    "PATH",
                    "Hand-ins, or folders of them or of profiles",
                    "上交的文件，或存放它们（或各人进度）的文件夹",
                )
                .num_args(0..)
                .value_parser(value_parser!(PathBuf)),
            )
            .arg(format(&["text", "json", "csv"]))
            .arg(
                option(
                    "export",
                    "FILE",
                    "Write your results to a new file, to hand in",
                    "把成绩写入一个新文件，用于上交",
                )
                .conflicts_with("paths")
                .value_parser(value_parser!(PathBuf)),
            )
            .arg(option("name", "NAME", "The name on the hand-in", "上交文件上署的名字").requires("export")),
        command("reset", "Forget progress, in one lesson or all", "清除某一课或全部进度")
            .arg(operand("lesson", "ID", "The lesson (all)", "哪一课（默认全部）"))
            .arg(flag("yes", "Do not ask", "不再确认")),
        command("course", "Write a course of your own", "编写自己的课程")
            .subcommand_required(true)
            .subcommand(command("new", "Write a small working course", "生成一门可以运行的小课程").arg(folder()))
            .subcommand(
                command(
                    "check",
                    "Prove that every task can be solved and every page fits",
                    "验证每个任务都能完成、每一页都放得下",
                )
                .arg(folder()),
            ),
        command("completions", "Print a shell's completions", "输出 shell 补全脚本").arg(
            operand("shell", "SHELL", "The shell", "shell 的名称")
                .required(true)
                .value_parser(value_parser!(clap_complete::Shell)),
        ),
        command("man", "Print the man page", "输出 man 手册"),
    ];
    let program = command(
        "perceptron-tutor",
        "Learn the perceptron, one sample per keypress. With no command, starts or resumes the course.",
        "一次按键训练一个样本，一步步学会感知机。不带命令时，开始或继续课程。",
    )
    .version(env!("CARGO_PKG_VERSION"))
    .args(anywhere.map(|arg| arg.global(true).help_heading(lang.pick("Anywhere", "通用选项"))))
    .subcommands(subcommands);
    if lang == Lang::Zh { with_chinese_headings(program) } else { program }
}

fn with_chinese_headings(command: Command) -> Command {
    let heading = |arg: Arg| match arg.get_help_heading() {
        Some(_) => arg,
        None if arg.is_positional() => arg.help_heading("参数"),
        None => arg.help_heading("选项"),
    };
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version).help("显示版本");
    let version = command.get_version().map(|_| version);
    command
        .help_template("{about}\n\n用法：{usage}\n\n{all-args}")
        .subcommand_help_heading("命令")
        .disable_help_subcommand(true)
        .disable_help_flag(true)
        .disable_version_flag(true)
        .arg(Arg::new("help").short('h').long("help").action(ArgAction::Help).help("显示帮助"))
        .args(version)
        .mut_args(heading)
        .mut_subcommands(with_chinese_headings)
}

/// clap explains bad usage in English only, so this goes before it.
pub fn usage_error_in_chinese(error: &clap::Error) -> Option<String> {
    let part = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (arg, value) = (part(ContextKind::InvalidArg), part(ContextKind::InvalidValue));
    let what = match error.kind() {
        ErrorKind::InvalidSubcommand => format!("没有 {} 这个命令", part(ContextKind::InvalidSubcommand)),
        ErrorKind::UnknownArgument => format!("不认识参数 {arg}"),
        ErrorKind::MissingRequiredArgument => format!("缺少 {arg}"),
        ErrorKind::InvalidValue if value.is_empty() => format!("{arg} 需要一个值"),
        ErrorKind::InvalidValue => format!("{arg} 不能是 {value}，可选：{}", part(ContextKind::ValidValue)),
        _ => "命令写得不对".to_owned(),
    };
    error.use_stderr().then(|| format!("{what}。加上 --help 可以查看用法。"))
}

fn settings(lang: Lang, wanted: fn(Setting) -> bool) -> impl Iterator<Item = Arg> {
    SETTINGS.iter().filter(move |about| wanted(about.setting)).map(move |about| {
        let arg = Arg::new(about.name).help(lang.pick(about.en, about.zh));
        match about.takes {
            Takes::Value(name) if about.setting == Setting::Data => {
                arg.value_name(name).value_hint(ValueHint::FilePath)
            }
            Takes::Value(name) => arg.long(about.name).value_name(name).allow_hyphen_values(true),
            Takes::OneOf(choices) => arg
                .long(about.name)
                .value_name(about.name.to_uppercase())
                .value_parser(PossibleValuesParser::new(choices))
                .ignore_case(true),
            Takes::Nothing => arg.long(about.name).action(ArgAction::Set).num_args(0).default_missing_value("true"),
        }
    })
}

pub fn recipe(args: &ArgMatches) -> Recipe {
    let mut recipe = Recipe::default();
    for about in &SETTINGS {
        if let Ok(Some(value)) = args.try_get_one::<String>(about.name) {
            recipe.set(about.setting, value);
        }
    }
    recipe
}

/// A required or defaulted value.
pub fn text<'a>(args: &'a ArgMatches, id: &str) -> &'a str {
    args.get_one::<String>(id).map_or("", String::as_str)
}

/// One page for the whole program, since one binary installs no page for each subcommand.
pub fn write_manual(lang: Lang, out: &mut dyn Write) -> io::Result<()> {
    let program = command(lang).disable_help_subcommand(true);
    let page = clap_mangen::Man::new(program.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;
    for subcommand in program
        .get_subcommands()
        .flat_map(|sub| [(sub, "")].into_iter().chain(sub.get_subcommands().map(|s| (s, sub.get_name()))))
    {
        let (subcommand, parent) = subcommand;
        let name = [program.get_name(), parent, subcommand.get_name()].join(" ").replace("  ", " ");
        let page = clap_mangen::Man::new(subcommand.clone().bin_name(&name).disable_help_flag(true));
        let mut section = Vec::new();
        page.render_synopsis_section(&mut section)?;
        page.render_description_section(&mut section)?;
        if subcommand.get_arguments().next().is_some() {
            page.render_options_section(&mut section)?;
        }
        write!(out, ".SH \"{}\"\n{}", name.to_uppercase(), String::from_utf8_lossy(&section).replace(".SH ", ".SS "))?;
    }
    page.render_version_section(out)
}
