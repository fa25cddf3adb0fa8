mod reference;
mod rules;
mod scores;
