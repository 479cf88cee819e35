//! Checks a stage's formulas, and turns them into Rust. A name `a` becomes `of_a`, so that it can hide nothing.

use std::collections::HashMap;

use syn::{BinOp, Expr, Lit, UnOp};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Number,
    /// A place, a size, a turn or a colour.
    Triple,
}

/// What a formula may use.
#[derive(Clone, Default)]
pub struct Names(HashMap<String, Kind>);

type Compiled = Result<(String, Kind), String>;

impl Names {
    pub fn of_numbers(names: [&str; 4]) -> Self {
        Self::default().with_numbers(names)
    }

    pub fn with_numbers<const N: usize>(&self, names: [&str; N]) -> Self {
        Self(self.0.clone().into_iter().chain(names.map(|name| (name.into(), Kind::Number))).collect())
    }

    /// Takes `name = formula`, with semicolons between.
    pub fn define(&mut self, values: &str) -> Result<String, String> {
        let mut source = String::new();
        for value in values.split(';').map(str::trim).filter(|value| !value.is_empty()) {
            let parts =
                value.split_once('=').and_then(|(name, it)| Some((syn::parse_str::<syn::Ident>(name).ok()?, it)));
            let (name, formula) = parts.ok_or(format!("\"{value}\" must be a name, an equals sign and a formula"))?;
            let (formula, kind) = read(formula, |it| self.any(it))?;
            source += &format!("let of_{name} = {formula};");
            self.0.insert(name.to_string(), kind);
        }
        Ok(source)
    }

    pub fn number(&self, formula: &str) -> Result<String, String> {
        read(formula, |it| self.of_kind(Kind::Number, it))
    }

    pub fn triple(&self, formula: &str) -> Result<String, String> {
        read(formula, |it| self.of_kind(Kind::Triple, it))
    }

    pub fn comparison(&self, formula: &str) -> Result<String, String> {
        read(formula, |formula| match formula {
            Expr::Binary(it) if matches!(it.op, BinOp::Lt(_) | BinOp::Gt(_)) => {
                let sign = if matches!(it.op, BinOp::Lt(_)) { '<' } else { '>' };
                Ok(format!(
                    "{} {sign} {}",
                    self.of_kind(Kind::Number, &it.left)?,
                    self.of_kind(Kind::Number, &it.right)?
                ))
            }
            _ => Err("it must compare two numbers with < or >".into()),
        })
    }

    /// A number stands for three of itself.
    fn of_kind(&self, wanted: Kind, formula: &Expr) -> Result<String, String> {
        match self.any(formula)? {
            (source, kind) if kind == wanted => Ok(source),
            (source, Kind::Number) => Ok(format!("Vec3::splat({source})")),
            (_, Kind::Triple) => Err("it has a triple or a colour where one number is needed".into()),
        }
    }

    fn widest<'a>(&self, formulas: impl IntoIterator<Item = &'a Expr>) -> Kind {
        let is_triple = |it| matches!(self.any(it), Ok((_, Kind::Triple)));
        if formulas.into_iter().any(is_triple) { Kind::Triple } else { Kind::Number }
    }

    fn list<'a>(&self, kind: Kind, formulas: impl IntoIterator<Item = &'a Expr>) -> Result<String, String> {
        Ok(formulas.into_iter().map(|it| self.of_kind(kind, it)).collect::<Result<Vec<_>, _>>()?.join(", "))
    }

    fn any(&self, formula: &Expr) -> Compiled {
        match formula {
            Expr::Lit(it) => match &it.lit {
                Lit::Int(color) if color.to_string().starts_with("0x") => {
                    Ok((format!("const {{ rgb({color}) }}"), Kind::Triple))
                }
                Lit::Int(number) => Ok((format!("{}f32", number.base10_digits()), Kind::Number)),
                Lit::Float(number) => Ok((format!("{}f32", number.base10_digits()), Kind::Number)),
                _ => Err("it has a value that is no number".into()),
            },
            Expr::Path(_) => {
                let name = name_of(formula);
                Ok((format!("of_{name}"), *self.0.get(&name).ok_or(format!("nothing is named {name}"))?))
            }
            Expr::Paren(it) => self.any(&it.expr),
            Expr::Tuple(it) if it.elems.len() == 3 => {
                Ok((format!("vec3({})", self.list(Kind::Number, &it.elems)?), Kind::Triple))
            }
            Expr::Tuple(it) if it.elems.len() == 2 => {
                Ok((format!("vec3({}, 0.0)", self.list(Kind::Number, &it.elems)?), Kind::Triple))
            }
            Expr::Unary(it) if matches!(it.op, UnOp::Neg(_)) => {
                self.any(&it.expr).map(|(source, kind)| (format!("(-{source})"), kind))
            }
            Expr::Binary(it) => {
                let sign = match it.op {
                    BinOp::Add(_) => '+',
                    BinOp::Sub(_) => '-',
                    BinOp::Mul(_) => '*',
                    BinOp::Div(_) => '/',
                    BinOp::Rem(_) => '%',
                    _ => return Err("the signs are + - * / and %".into()),
                };
                let ((left, kind), (right, other)) = (self.any(&it.left)?, self.any(&it.right)?);
                Ok((format!("({left} {sign} {right})"), if kind == other { kind } else { Kind::Triple }))
            }
            Expr::Call(it) => self.call(&name_of(&it.func), &it.args.iter().collect::<Vec<_>>()),
            _ => Err("it may hold only numbers, colours, triples, names, sums and functions".into()),
        }
    }

    fn call(&self, name: &str, arguments: &[&Expr]) -> Compiled {
        let numbers = || self.list(Kind::Number, arguments.iter().copied());
        match (name, arguments) {
            ("floor" | "abs" | "sin" | "cos", [_]) | ("min" | "max", [_, _]) => {
                Ok((format!("f32::{name}({})", numbers()?), Kind::Number))
            }
            ("fract", [_]) | ("swing", [_, _]) => Ok((format!("{name}({})", numbers()?), Kind::Number)),
            ("mix", &[from, to, share]) => {
                let ends = self.list(Kind::Triple, [from, to])?;
                Ok((format!("Vec3::lerp({ends}, {})", self.of_kind(Kind::Number, share)?), Kind::Triple))
            }
            ("pick", [index, choices @ ..]) if !choices.is_empty() => {
                let kind = self.widest(choices.iter().copied());
                let (list, index) = (self.list(kind, choices.iter().copied())?, self.of_kind(Kind::Number, index)?);
                Ok((format!("[{list}][{index} as usize % {}]", choices.len()), kind))
            }
            _ => Err(format!("no function {name} takes {} values", arguments.len())),
        }
    }
}

fn name_of(formula: &Expr) -> String {
    let Expr::Path(it) = formula else { return String::new() };
    it.path.get_ident().map(ToString::to_string).unwrap_or_default()
}

fn read<T>(formula: &str, compile: impl Fn(&Expr) -> Result<T, String>) -> Result<T, String> {
    let parsed = syn::parse_str(formula).map_err(|error| error.to_string());
    parsed.and_then(|it| compile(&it)).map_err(|cause| format!("in \"{}\", {cause}", formula.trim()))
}
