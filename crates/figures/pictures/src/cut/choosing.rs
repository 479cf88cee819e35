//! Tells the figure from the other marks on a page.

use glam::vec2;

use crate::mask::Mask;
use crate::view::Area;

/// The figure's pieces, and whether something else is nearly as likely or might be part of it.
/// A piece belongs to the figure if it is within `reach`, as a share of the figure's size, of another that does.
pub fn figure_among(marks: &Mask, reach: f32) -> Option<(Mask, bool)> {
    let page = marks.size();
    let groups = marks.grown((0.006 * page.max_element()).max(1.0)).filled().pieces();
    let mut merits: Vec<_> = groups.iter().filter_map(|it| Some((merit(marks, it)?, it))).collect();
    merits.sort_by(|a, b| b.0.total_cmp(&a.0));
    let &(best, group) = merits.first()?;

    let size = marks.area_of(group.iter().copied())?.size().max_element();
    let mut figure = marks.mask_of(group.iter().copied()).and(marks);
    // Specks of dirt must not lead from the figure to a doodle.
    let is_speck =
        |piece: &Vec<usize>| marks.area_of(piece.iter().copied()).is_none_or(|it| it.size().length() < 0.025 * size);
    let mut others: Vec<_> = marks.pieces().into_iter().filter(|piece| !figure[piece[0]] && !is_speck(piece)).collect();
    for _ in 0..3 {
        let (near, count) = (figure.grown(reach * size.max(0.6 * page.max_element())), others.len());
        others.extract_if(.., |piece| piece.iter().any(|&at| near[at])).flatten().for_each(|at| figure[at] = true);
        if others.len() == count {
            break;
        }
    }
    // A child often leaves a gap between the head and the body.
    let body = figure.area()?;
    let is_head = |piece: &Vec<usize>| {
        marks.area_of(piece.iter().copied()).is_some_and(|it| {
            let is_over_body = (it.centre().x - body.centre().x).abs() < 0.25 * body.size().x.max(0.4 * size);
            is_over_body
                && (-0.25 * size..0.12 * size).contains(&(body.low.y - it.high.y))
                && (0.1..0.6).contains(&(it.size().min_element() / size))
        })
    };
    others.extract_if(.., |piece| is_head(piece)).flatten().for_each(|at| figure[at] = true);
    let (inside, near) = (figure.filled(), figure.grown(0.08 * size));
    let is_large =
        |piece: &Vec<usize>| marks.area_of(piece.iter().copied()).is_some_and(|it| it.size().length() > 0.2 * size);
    let has_stray = others.iter().any(|piece| is_large(piece) && !inside[piece[0]] && piece.iter().any(|&at| near[at]));
    let has_rival =
        has_stray || merits.iter().any(|&(merit, group)| merit > 0.5 * best && !group.iter().any(|&at| figure[at]));
    Some((figure, has_rival))
}

/// A figure is large, tall and near the middle. Unlike writing, a crease or a page's edge, it has a middle of its own.
fn merit(marks: &Mask, cells: &[usize]) -> Option<f32> {
    let area = marks.area_of(cells.iter().copied())?;
    let (size, off_centre) = (area.size(), ((area.centre() / marks.size()) - 0.5).length());
    let middle = Area { low: area.low + size * vec2(0.3, 0.25), high: area.high - size * vec2(0.3, 0.25) };
    let in_middle = cells.iter().filter(|&&at| middle.contains(marks.place(at))).count() as f32 / cells.len() as f32;
    let bulk = (cells.len() as f32).powf(0.25) * size.x.min(size.y).sqrt();
    Some(size.y * bulk * (0.05 + 8.0 * in_middle).min(1.0) * (1.0 - off_centre))
}
