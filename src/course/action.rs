//! Everything a learner can do, with its keys and its words. This one table feeds dispatch, the key bar, help,
//! plain mode's commands, the solutions in lesson files and the manual.

use crate::text::{Lang, Words, quoted};
use crate::words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Enter,
    Backspace,
    Tab,
    Esc,
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
}

impl Key {
    pub fn label(self, lang: Lang) -> String {
        let name = match self {
            Key::Char(' ') => lang.pick("Space", "空格"),
            Key::Char(c) => return c.to_string(),
            Key::Enter => lang.pick("Enter", "回车"),
            Key::Backspace => lang.pick("Backspace", "退格"),
            Key::Tab => "Tab",
            Key::Esc => "Esc",
            Key::Up => lang.pick("Up", "↑"),
            Key::Down => lang.pick("Down", "↓"),
            Key::Left => lang.pick("Left", "←"),
            Key::Right => lang.pick("Right", "→"),
            Key::PageUp => "PgUp",
            Key::PageDown => "PgDn",
        };
        name.to_owned()
    }
}

pub struct Binding {
    pub action: Action,
    pub name: &'static str,
    pub keys: &'static [Key],
    /// For the key bar, in English and Chinese.
    pub brief: [&'static str; 2],
    /// For help and the manual.
    pub full: [&'static str; 2],
}

macro_rules! actions {
    ($($action:ident $name:literal $keys:tt $brief:tt $full:tt)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Action { $($action),* }

        pub const BINDINGS: &[Binding] = {
            use Key::*;
            &[$(Binding { action: Action::$action, name: $name, keys: &$keys, brief: $brief, full: $full }),*]
        };
    };
}

actions! {
    Step "step" [Char(' ')] ["step", "下一步"] ["Take the next sample", "处理下一个样本"]
    Back "back" [Backspace] ["undo", "退一步"] ["Go back one sample or edit", "退回一个样本或一次改动"]
    Mistake "mistake" [Char('m')] ["mistake", "到出错"] ["Run to the next mistake", "运行到下一次出错"]
    Epoch "epoch" [Char('e')] ["epoch", "一个 epoch"] ["Run to the epoch's end", "运行到本 epoch 结束"]
    Finish "finish" [Char('f')] ["finish", "到结束"] ["Run to the end", "一直运行到结束"]
    Play "play" [Char('a')] ["play", "播放"] ["Play; any key pauses", "自动播放，按任意键暂停"]
    Reset "reset" [Char('r')] ["reset", "重来"] ["Reset; at step 0, undo edits", "重来；在第 0 步则撤销改动"]
    Predict "predict" [Char('g')] ["predict", "先猜"] ["Predict steps: on or off", "先猜后看：开或关"]
    Up "up" [Up] ["choose", "选择"] ["Previous weight or choice", "上一个权重或选项"]
    Down "down" [Down] ["choose", "选择"] ["Next weight or choice", "下一个权重或选项"]
    Left "left" [Left] ["adjust", "调整"] ["Lower the weight, b or η", "调小权重、b 或 η"]
    Right "right" [Right] ["adjust", "调整"] ["Raise the weight, b or η", "调大权重、b 或 η"]
    Type "type" [Char('=')] ["type it", "输入数值"] ["Type the weight, b or η", "直接输入权重、b 或 η"]
    View "view" [Tab] ["view", "换图"] ["Next picture", "换一张图"]
    Older "older" [Char('k')] ["older", "往前翻"] ["Scroll the table up", "表格往前翻"]
    Newer "newer" [Char('j')] ["newer", "往后翻"] ["Scroll the table down", "表格往后翻"]
    Edit "edit" [Char('d')] ["edit points", "改点"] ["Edit the points", "编辑数据点"]
    NextPoint "point" [Tab] ["next", "换点"] ["Next point; arrows move it", "选下一个点，方向键移动"]
    Flip "flip" [Char('y')] ["label", "改标签"] ["Flip the point's label", "翻转这个点的标签"]
    Add "add" [Char('i')] ["add", "添加"] ["Add a point", "添加一个点"]
    Remove "remove" [Char('z')] ["remove", "删除"] ["Remove the point", "删除这个点"]
    Earlier "earlier" [Char('<')] ["order", "顺序"] ["Train on it earlier", "把它的顺序提前"]
    Later "later" [Char('>')] ["later", "推后"] ["Train on it later", "把它的顺序推后"]
    Confirm "enter" [Enter] ["next page", "下一页"] ["Answer, or go on", "回答，或继续"]
    Hint "hint" [Char('h')] ["hint", "提示"] ["Hints, then the answer; reread", "提示，直到答案；或重读"]
    Again "again" [Char('t')] ["try another", "再练一题"] ["Try a like problem", "换一组数再练一题"]
    Next "next" [Char('n'), PageDown] ["skip", "跳过"] ["Next page, or skip", "下一页，或跳过"]
    Previous "previous" [Char('p'), PageUp] ["previous", "上一页"] ["Previous page", "上一页"]
    Lessons "lessons" [Char('l')] ["lessons", "目录"] ["List the lessons", "课程目录"]
    Sandbox "sandbox" [Char('x')] ["lesson", "回课文"] ["To the sandbox and back", "进入沙盒，或返回课文"]
    Options "options" [Char('o')] ["options", "设置"] ["Data, model and axes", "选择数据、模型和坐标轴"]
    Save "save" [Char('s')] ["save", "保存"] ["Save points, trace or plot", "保存数据点、过程或图"]
    Command "command" [Char('c')] ["command", "命令"] ["Show this run's command", "显示重现训练的命令"]
    Glossary "glossary" [Char('w')] ["words", "术语"] ["Glossary", "术语表"]
    Language "language" [Char('L')] ["language", "语言"] ["Switch to Chinese", "Switch to English"]
    Close "close" [Esc] ["close", "关闭"] ["Close; never quits", "关闭，不会退出"]
    Help "help" [Char('?')] ["help", "帮助"] ["All keys, as a menu", "全部按键（也是菜单）"]
    Quit "quit" [Char('q')] ["quit", "退出"] ["Quit; progress is saved", "退出，进度自动保存"]
}

impl Action {
    pub fn binding(self) -> &'static Binding {
        &BINDINGS[self as usize]
    }

    pub fn key(self) -> Key {
        self.binding().keys[0]
    }

    /// By its own name, or by that of its key, such as "Space" or "f".
    pub fn named(name: &str) -> Option<Action> {
        let labels = |binding: &Binding| Lang::ALL.map(|lang| binding.keys[0].label(lang));
        let by_key = || {
            BINDINGS.iter().find(|b| {
                labels(b).iter().any(|label| label == name || (label.len() > 1 && label.eq_ignore_ascii_case(name)))
            })
        };
        BINDINGS
            .iter()
            .find(|binding| binding.name.eq_ignore_ascii_case(name))
            .or_else(by_key)
            .map(|binding| binding.action)
    }
}

/// Actions, each with how many times: "step*3 finish".
#[derive(Clone, Debug, Default)]
pub struct Script(pub Vec<(Action, usize)>);

impl Script {
    pub const MOST_REPEATS: usize = 10_000;

    pub fn parse(text: &str) -> Result<Script, Words> {
        let entry = |word: &str| {
            let (name, times) = word.split_once('*').unwrap_or((word, "1"));
            let times = times.parse().ok().filter(|times| (1..=Script::MOST_REPEATS).contains(times));
            let word = quoted(word);
            let unknown = || {
                words!(
                    "{word} is not an action, such as step, epoch*2 or finish",
                    "{word} 不是动作（如 step、epoch*2、finish）"
                )
            };
            Action::named(name).zip(times).ok_or_else(unknown)
        };
        text.split_whitespace().map(entry).collect::<Result<_, _>>().map(Script)
    }

    pub fn actions(&self) -> impl Iterator<Item = Action> {
        self.0.iter().flat_map(|&(action, times)| std::iter::repeat_n(action, times))
    }
}
