//! Networks and entries print as text that reads back, and the `net` player agrees with both.

#![no_main]

use fourward::net::{Entry, NetPlayer, Network};
use fourward::{Board, Rules};
use fourward_fuzz::check_message;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let network = text.parse::<Network>().map_err(check_message).ok();
    let entry = text.parse::<Entry>().map_err(check_message).ok();
    if let Some(network) = &network {
        assert_eq!(&network.to_string().parse::<Network>().unwrap(), network);
        assert!(network.choose(&Board::new(Rules::STANDARD)).is_some());
    }
    if let Some(entry) = &entry {
        check_message(entry.name());
        assert_eq!(&entry.to_string().parse::<Entry>().unwrap(), entry);
    }
    let alone = network.map(|network| NetPlayer::new(network, None));
    assert_eq!(text.parse().ok(), entry.map(|entry| entry.player()).or(alone));
});
