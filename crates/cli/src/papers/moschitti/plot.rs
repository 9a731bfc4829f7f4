//! Figure 5 as SVG.

use super::study::{DEGREES, Results};

const COLORS: [&str; 2] = ["#0072b2", "#d55e00"];

/// The edges of the plot within a picture of 640 by 400.
const LEFT: f64 = 70.0;
const RIGHT: f64 = 450.0;
const TOP: f64 = 20.0;
const BOTTOM: f64 = 340.0;

pub fn figure_5(results: &[Results]) -> String {
    let published = results.iter().flat_map(|one| one.task.paper.degrees.map(|(_, accuracy)| accuracy));
    let all: Vec<_> = results.iter().flat_map(|one| one.by_degree.clone()).chain(published).collect();
    let low = all.iter().copied().fold(100.0, f64::min).floor() - 1.0;
    let high = all.iter().copied().fold(0.0, f64::max).ceil() + 1.0;
    let x = |degree: u32| LEFT + (RIGHT - LEFT) * (f64::from(degree) - 0.5) / DEGREES.len() as f64;
    let y = |accuracy: f64| (BOTTOM - (BOTTOM - TOP) * (accuracy - low) / (high - low)).round();

    let mut parts = vec![r#"<rect width="640" height="400" fill="white"/>"#.to_owned()];
    for tick in (low.max(0.0) as u32..=high.min(100.0) as u32).step_by(((high - low) / 8.0).ceil() as usize) {
        let at = y(tick.into());
        parts.push(format!(r##"<path d="M{LEFT} {at}H{RIGHT}" stroke="#ddd"/>"##));
        parts.push(text(LEFT - 8.0, at + 5.0, "end", tick));
    }
    parts.push(format!(r#"<path d="M{LEFT} {TOP}V{BOTTOM}H{RIGHT}" stroke="black" fill="none"/>"#));
    parts.extend(DEGREES.map(|degree| text(x(degree), BOTTOM + 20.0, "middle", degree)));
    parts.push(text((LEFT + RIGHT) / 2.0, BOTTOM + 45.0, "middle", "Degree of the polynomial kernel"));
    let title = text(-(TOP + BOTTOM) / 2.0, 25.0, "middle", "Accuracy (%)");
    parts.push(format!(r#"<g transform="rotate(-90)">{title}</g>"#));

    let mut legend = TOP;
    for (Results { task, by_degree, .. }, color) in results.iter().zip(COLORS) {
        let ours: Vec<_> = DEGREES.into_iter().zip(by_degree.iter().copied()).collect();
        let line: Vec<_> = ours.iter().map(|&(degree, accuracy)| format!("{},{}", x(degree), y(accuracy))).collect();
        parts.push(format!(r#"<polyline points="{}" stroke="{color}" stroke-width="2" fill="none"/>"#, line.join(" ")));
        for (points, fill, source) in [(&ours[..], color, "semrole"), (&task.paper.degrees[..], "none", "the paper")] {
            let dot = |x, y| {
                format!(r#"<circle cx="{x}" cy="{y}" r="4.5" fill="{fill}" stroke="{color}" stroke-width="2"/>"#)
            };
            parts.extend(points.iter().map(|&(degree, accuracy)| dot(x(degree), y(accuracy))));
            legend += 22.0;
            parts.push(dot(RIGHT + 20.0, legend));
            parts.push(text(RIGHT + 32.0, legend + 5.0, "start", format!("{}, {source}", task.paper.corpus)));
        }
    }
    let open =
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="640" height="400" font-family="sans-serif" font-size="14">"#;
    format!("{open}\n<title>Accuracy by the degree of the polynomial kernel</title>\n{}\n</svg>\n", parts.join("\n"))
}

fn text(x: f64, y: f64, anchor: &str, words: impl std::fmt::Display) -> String {
    format!(r#"<text x="{x}" y="{y}" text-anchor="{anchor}">{words}</text>"#)
}
