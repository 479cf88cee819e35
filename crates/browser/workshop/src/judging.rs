//! The slow work, for the worker.

use std::ops::ControlFlow;

use fairness::{Problem, Verdict};
use fighters::file;
use js_sys::Function;
use serde::Serialize;
use sim::main_event::FighterId;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::drafts::{Draft, draft_of, refusal};
use crate::to_js;

/// What is known so far.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Judgement {
    /// From 0 to 1.
    done: f64,
    /// It comes last.
    win_rate: Option<f64>,
    problems: Vec<Finding>,
}

#[derive(Serialize, Tsify)]
struct Finding {
    input: &'static str,
    sentence: String,
    scene: Vec<u8>,
}

#[derive(Serialize, Tsify)]
pub struct Mending {
    draft: Draft,
    changes: Vec<String>,
    /// There is none if it has given up.
    judgement: Option<Judgement>,
}

#[derive(Serialize, Tsify)]
pub struct Trials(Vec<Vec<u8>>);

fn judgement(done: f64, win_rate: Option<f64>, problems: &[Problem]) -> Judgement {
    let finding =
        |it: &Problem| Finding { input: it.move_, sentence: it.fault.to_string(), scene: it.scene.to_bytes() };
    Judgement { done, win_rate, problems: problems.iter().map(finding).collect() }
}

fn final_judgement(verdict: Verdict) -> Judgement {
    judgement(1.0, Some(verdict.win_rate), &verdict.problems)
}

fn fighter_in(link: &str) -> Result<FighterId, JsValue> {
    Ok(file::read_link(link).map_err(refusal)?.into())
}

#[wasm_bindgen]
pub fn judge(
    link: &str,
    #[wasm_bindgen(unchecked_param_type = "(soFar: Judgement) => void")] on_step: &Function,
) -> Result<Ts<Judgement>, JsValue> {
    let verdict = fairness::judge_in_steps(fighter_in(link)?, &mut |done, problems| {
        on_step.call1(&JsValue::NULL, &to_js(&judgement(done, None, problems)).js_value()).ok();
        ControlFlow::Continue(())
    });
    Ok(to_js(&final_judgement(verdict.continue_value().unwrap_throw())))
}

#[wasm_bindgen(js_name = makeFair)]
pub fn make_fair(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "(round: number, done: number) => void")] on_step: &Function,
) -> Result<Ts<Mending>, JsValue> {
    let original = file::check(text).map_err(refusal)?;
    let mended = maker::mending::make_fair(&original, &mut |round, done| {
        on_step.call2(&JsValue::NULL, &round.into(), &done.into()).ok();
    });
    let text = if mended.fighter == original { text.into() } else { file::write(&mended.fighter, text) };
    let draft = draft_of(text).map_err(refusal)?;
    Ok(to_js(&Mending { draft, changes: mended.changes, judgement: mended.verdict.map(final_judgement) }))
}

#[wasm_bindgen]
pub fn trials(link: &str) -> Result<Ts<Trials>, JsValue> {
    Ok(to_js(&Trials(maker::trials::trials(fighter_in(link)?))))
}
