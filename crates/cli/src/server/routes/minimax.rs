//! The minimax tree, one branch at a time.

use super::{Answer, Shared, in_pool};
use crate::server::pool::Pace;
use crate::server::refusal::Refusal;
use crate::server::request::{AskedGame, Params, PositionParams, wrong};
use crate::server::shapes::Move;
use axum::extract::State;
use fourward::minimax::{self, Evaluation, Value};
use fourward::{Notation, Rules};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct TreeParams {
    /// The plies to look ahead. The tree may have a million nodes.
    #[param(example = 3)]
    depth: usize,
    /// `lines` or `runs`.
    #[param(default = "lines")]
    eval: Option<String>,
    /// The branch to unfold: moves from the root, separated by spaces.
    path: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct Tree {
    root: Node,
    /// The children of the root, and then those of each node on `path` that has any.
    levels: Vec<Vec<Branch>>,
    /// What follows when each side plays its preferred move.
    line: Vec<Move>,
    /// All nodes, which plain minimax visits.
    nodes: usize,
    /// Those that alpha-beta visits.
    visited: usize,
}

#[derive(Serialize, ToSchema)]
struct Node {
    /// For the side to move at the root.
    value: f64,
    /// Whether that side wins, or loses, within the depth.
    decided: bool,
    leaf: bool,
    /// Whether alpha-beta, going from left to right, never gets here.
    skipped: bool,
    /// The window that alpha-beta brings here; null is infinite.
    alpha: Option<f64>,
    beta: Option<f64>,
}

#[derive(Serialize, ToSchema)]
struct Branch {
    r#move: Move,
    /// Whether this is the leftmost of its parent's best moves.
    preferred: bool,
    #[serde(flatten)]
    node: Node,
}

#[derive(Clone, Copy, Default)]
struct Window {
    alpha: Option<Value>,
    beta: Option<Value>,
}

impl Window {
    fn narrow(&mut self, maximising: bool, found: Value) {
        if maximising {
            self.alpha = self.alpha.max(Some(found));
        } else {
            self.beta = Some(self.beta.map_or(found, |beta| beta.min(found)));
        }
    }
}

impl Node {
    fn new(node: &minimax::Node, window: Window) -> Node {
        Node {
            value: node.value().to_f64(),
            decided: node.value().is_win() || node.value().is_loss(),
            leaf: node.is_leaf(),
            skipped: node.is_skipped(),
            alpha: window.alpha.map(Value::to_f64),
            beta: window.beta.map(Value::to_f64),
        }
    }
}

/// Depth-limited minimax, with what alpha-beta skips
#[utoipa::path(get, path = "/api/tree", params(TreeParams, PositionParams),
    responses((status = OK, description = "The tree along one branch", body = Tree)))]
pub async fn tree(
    State(app): Shared,
    AskedGame(game): AskedGame,
    Params(asked): Params<TreeParams>,
) -> Answer<Tree> {
    let evaluation = asked.eval.as_deref().map_or(Ok(Evaluation::default()), str::parse);
    let evaluation = evaluation.map_err(|remedy| wrong("eval", remedy))?;
    let is_small = game.board().rules() == Rules::STANDARD && asked.depth <= 5;
    in_pool(app, if is_small { Pace::Routine } else { Pace::Open }, move |_, cancel| {
        let board = game.board();
        let mut tree = minimax::Tree::new(board, board.turn(), evaluation);
        tree.expand(asked.depth, cancel)?;
        Ok(Tree {
            root: Node::new(&tree.root(), Window::default()),
            levels: unfold(&tree, asked.path.as_deref().unwrap_or_default())?,
            line: Move::line(board, &tree.preferred_line()),
            nodes: tree.node_count(),
            visited: tree.alpha_beta_node_count(),
        })
    })
    .await
}

fn unfold(tree: &minimax::Tree, path: &str) -> Result<Vec<Vec<Branch>>, Refusal> {
    let mut path = path.split_whitespace();
    let mut levels = Vec::new();
    let mut next = Some((tree.root(), Window::default()));
    while let Some((parent, mut window)) = next.take().filter(|(node, _)| !node.is_leaf()) {
        let board = parent.board();
        let chosen = path.next().map(|name| Notation::new(board.rules()).read_move(board, name));
        let (chosen, preferred) = (chosen.transpose()?, parent.preferred_move());
        let mut level = Vec::new();
        for (cell, child) in parent.children() {
            let (node, entered) = (Node::new(&child, window), window);
            level.push(Branch {
                r#move: Move::on(board, cell),
                preferred: preferred == Some(cell),
                node,
            });
            window.narrow(board.turn() == tree.side(), child.value());
            if chosen == Some(cell) {
                next = Some((child, entered));
            }
        }
        levels.push(level);
    }
    Ok(levels)
}
