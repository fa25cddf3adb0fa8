//! A solver for each set of rules in use.

use fourward::players::Resources;
use fourward::{Rules, SolverOptions};
use std::collections::VecDeque;
use std::sync::{Mutex, PoisonError};

/// The tables that are kept for other rules than the standard ones.
const KEPT: usize = 3;

pub struct Solvers {
    options: SolverOptions,
    standard: Resources,
    /// The most recently used is last.
    others: Mutex<VecDeque<Resources>>,
}

impl Solvers {
    pub fn new(options: SolverOptions) -> Solvers {
        let standard = Resources::new(Rules::STANDARD).with_solver_options(options.clone());
        Solvers { options, standard, others: Mutex::default() }
    }

    /// What players and searches under these rules share. Call it only from a job of the pool,
    /// which limits how many tables are alive.
    pub fn resources(&self, rules: Rules) -> Resources {
        if rules == Rules::STANDARD {
            return self.standard.clone();
        }
        let mut others = self.others.lock().unwrap_or_else(PoisonError::into_inner);
        let known = others.iter().position(|kept| kept.rules() == rules);
        let resources = known
            .and_then(|at| others.remove(at))
            .unwrap_or_else(|| Resources::new(rules).with_solver_options(self.options.clone()));
        if others.len() == KEPT {
            others.pop_front();
        }
        others.push_back(resources.clone());
        resources
    }
}
