use super::{Reply, Server};
use serde_json::json;
use std::io::{BufRead, BufReader};
use std::thread;

/// With `--threads 2`.
const SLOW_PLACES: usize = 4;

#[test]
fn a_hundred_clients_get_right_answers_or_refusals_and_the_easy_ones_get_through() {
    let server = Server::start(&["--time-limit", "3", "--hash", "8"]);
    let hopeless = |client: usize| match client % 4 {
        0 => format!("/solve?size={}x7", 9 + client % 7),
        1 => format!("/api/move?player=perfect&size={}x8", 8 + client % 7),
        2 => "/api/move?player=minimax:40".to_owned(),
        _ => "/api/move?player=mcts:99999999999".to_owned(),
    };
    thread::scope(|scope| {
        for client in 0..50 {
            let server = &server;
            scope.spawn(move || {
                for _ in 0..3 {
                    let Reply { status, json } = server.get(&hopeless(client));
                    let is_clear =
                        ["busy", "time-limit"].map(|code| json!(code)).contains(&json["code"]);
                    assert!(status == 503 && is_clear, "{status} {json}");
                }
            });
            scope.spawn(|| {
                for _ in 0..3 {
                    assert_eq!(
                        server.json("/solve?pos=44")["score"],
                        json!([-3, -3, -2, 1, -2, -3, -3])
                    );
                    assert_eq!(
                        server.json("/api/move?player=level:5&pos=45454")["move"]["name"],
                        "4"
                    );
                }
            });
        }
    });
    #[cfg(target_os = "linux")]
    {
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", server.process.id())).unwrap();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
        let kib: usize = peak.trim_end_matches("kB").trim().parse().unwrap();
        assert!(kib < 400 << 10, "{kib} KiB");
    }
}

#[test]
fn a_client_that_leaves_gives_up_its_search() {
    let server = Server::start(&["--time-limit", "3600"]);
    // A search that has sent two lines has outlasted its quick place.
    let search = || {
        let body = server.open("/api/analysis?size=12x9", &[]).into_body();
        let mut lines = BufReader::new(body.into_reader()).lines();
        let runs = (0..2).all(|_| lines.next().unwrap().unwrap().contains(r#""status":"running""#));
        runs.then_some(lines)
    };
    let searches: Vec<_> = (0..SLOW_PLACES).map(|_| search().unwrap()).collect();
    let refused = server.open("/solve?size=12x9", &[]);
    assert_eq!(refused.headers()["retry-after"], "1");
    Reply::from(refused).refuses(503, "busy");

    drop(searches);
    let fresh: Vec<_> = (0..500).filter_map(|_| search()).take(SLOW_PLACES).collect();
    assert_eq!(fresh.len(), SLOW_PLACES);
}
