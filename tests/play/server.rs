//! The HTTP interface and its limits.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use kakuro::play::Server;
use serde_json::{Value, json};

use crate::common::Desk;
use crate::site::Site;
use crate::{SIX, SIX_ANSWER};

fn serve() -> (Site, Desk) {
    let desk = Desk::new();
    (Site::start(desk.command("serve")), desk)
}

#[test]
fn the_page_is_served_on_loopback_under_a_strict_policy() {
    let (site, desk) = serve();
    let port = site.url.strip_prefix("http://127.0.0.1:").unwrap().trim_end_matches('/');
    desk.fails(&format!("serve --port {port}"), 2, &["cannot listen", "--port"]);
    for (path, status) in
        [("", 200), ("main.js", 200), ("api/choices", 200), ("../package.json", 404)]
    {
        let response = site.agent.get(format!("{}{path}", site.url)).call().unwrap();
        let policy = response.headers()["content-security-policy"].to_str().unwrap();
        assert!(policy.starts_with("default-src 'none'") && !policy.contains("unsafe"));
        assert_eq!(response.status(), status, "{path}");
    }
}

#[test]
fn only_the_sites_that_are_named_may_frame_the_player() {
    let desk = Desk::new();
    let ancestors = |options: &str| {
        let site = Site::start(desk.command(&format!("serve{options}")));
        let response = site.agent.get(&site.url).call().unwrap();
        let policy = response.headers()["content-security-policy"].to_str().unwrap();
        policy.split_once("frame-ancestors ").unwrap().1.to_owned()
    };
    assert_eq!(ancestors(""), "'none'");
    assert_eq!(
        ancestors(" --embed-in HTTPS://News.example/ --embed-in http://localhost:81"),
        "https://news.example http://localhost:81"
    );
    for site in ["*", "news.example", "https://*", "https://a.example/page", "https://a.example;b"]
    {
        desk.fails(&format!("serve --port 0 --embed-in {site}"), 2, &["not a site's address"]);
    }
}

#[test]
fn each_language_has_its_name_and_its_file() {
    let (site, _desk) = serve();
    let (_, names) = site.get("wording/languages.json");
    assert_eq!(names["de"], "Deutsch");
    for (code, name) in names.as_object().unwrap() {
        let (_, wording) = site.get(&format!("wording/{code}.json"));
        assert!(wording["language"]["own-name"] == *name && wording["player"]["hint"].is_string());
    }
    assert!(site.get("notices.txt").1.as_str().unwrap().contains("MIT"));
}

#[test]
fn every_game_on_offer_can_be_made_and_is_of_its_level() {
    let (site, _desk) = serve();
    let (_, choices) = site.get("api/choices");
    for size in choices["sizes"].as_array().unwrap() {
        for level in choices["levels"].as_array().unwrap() {
            let wanted = json!({ "size": size, "level": level, "seed": "1" });
            let (status, board) = site.post("api/new", &wanted);
            assert_eq!(status, 200, "{wanted}: {board}");
            assert_eq!(site.post("api/import", &json!({ "text": board["code"] })).1, board);
        }
    }
    let unseeded = json!({ "size": "8", "level": "easy" });
    assert_ne!(site.post("api/new", &unseeded), site.post("api/new", &unseeded));
}

#[test]
fn a_check_names_only_the_wrong_entries() {
    let (site, _desk) = serve();
    let check = |entries| site.post("api/check", &json!({ "code": SIX, "entries": entries })).1;
    assert_eq!(check("29000000000000011"), json!({ "wrong": [1, 16], "solved": false }));
    assert_eq!(check("24712851924531410"), json!({ "wrong": [], "solved": false }));
    assert_eq!(check(SIX_ANSWER), json!({ "wrong": [], "solved": true }));
}

#[test]
fn the_sheet_tells_an_entry_from_a_lone_note() {
    let (site, _desk) = serve();
    let sheet = |entries, note: u16| {
        let game = json!({ "code": "2/2/n3746", "entries": entries, "notes": [note] });
        site.post("api/sheet", &game).1.as_str().unwrap().to_owned()
    };
    let (blank, noted, entered) = (sheet("0000", 0), sheet("0000", 1), sheet("1000", 0));
    assert!(blank.contains("<svg") && blank != noted && noted != entered && entered != blank);
}

#[test]
fn bad_and_oversized_requests_are_refused_in_words() {
    let (site, _desk) = serve();
    let wide = format!("{0}\n# . . {1}\n# . . {1}", "# ".repeat(70), "# ".repeat(67));
    for (path, body, status, words) in [
        ("new", json!({ "size": "50", "level": "easy" }), 400, "to 20"),
        ("new", json!({ "size": "8", "level": "evil" }), 400, "not a level"),
        ("new", json!({ "size": 8 }), 422, "expected a string"),
        ("import", json!({ "text": "%".repeat(257 << 10) }), 413, "256 KiB"),
        ("import", json!({ "text": wide }), 400, "3 to 64"),
        ("import", json!({ "text": "2/2/n3746\n2/2/n3746" }), 400, "one puzzle at a time"),
        ("import", json!({ "text": "2/2/n5555" }), 422, "more than one solution"),
        ("hint", json!({ "code": SIX, "entries": "12" }), 400, "17 digits"),
        ("check", json!({ "code": "2/2/n3746", "entries": "1é4" }), 400, "4 digits"),
    ] {
        let answer = site.post(&format!("api/{path}"), &body);
        assert!(answer.0 == status && answer.1.to_string().contains(words), "{answer:?}");
    }
}

#[test]
fn a_hint_names_cells_by_place_or_by_letter_in_any_language() {
    let (site, _desk) = serve();
    let first_step = |mut request: Value| {
        (request["code"], request["entries"]) = (json!("2/2/n3746"), json!("0000"));
        site.post("api/hint", &request).1["steps"][0].clone()
    };
    let plain = first_step(json!({}));
    assert!(plain["text"].as_str().unwrap().contains("r2c2"), "{plain}");
    assert_eq!([&plain["cuts"][0], &plain["letters"]], [&json!([0, 511, 1]), &json!([])]);
    let lettered = ["en", "de", "es", "fr"]
        .map(|language| first_step(json!({ "lettered": true, "language": language })));
    assert!(lettered.iter().all(|step| step["letters"][0] == json!([0, "A"])));
    assert!(lettered.windows(2).all(|pair| pair[0]["text"] != pair[1]["text"]));
    assert_eq!(site.get("api/sets?length=2&sum=5&placed=1").1, json!([9]));
    assert_eq!(site.get("api/lesson").1["techniques"][0]["level"], "easy");
}

#[test]
fn one_mistyped_sum_is_told_by_the_totals() {
    let (site, _desk) = serve();
    let (status, refusal) = site.post("api/import", &json!({ "text": "2/2/n3747" }));
    assert_eq!(
        (status, &refusal["why"]),
        (422, &json!({ "kind": "no-solution", "difference": 1 }))
    );
    assert!(refusal["cause"].as_str().unwrap().ends_with("totals differ by 1"), "{refusal}");
}

#[test]
fn a_connection_that_never_finishes_its_headers_is_closed() {
    let (site, _desk) = serve();
    let address = site.url.trim_start_matches("http://").trim_end_matches('/');
    let mut connection = TcpStream::connect(address).unwrap();
    connection.write_all(b"GET / HTTP/1.1\r\nhost: local").unwrap();
    connection.set_read_timeout(Some(Duration::from_secs(120))).unwrap();
    connection.read_to_end(&mut Vec::new()).unwrap();
}

#[test]
fn a_server_for_the_network_names_addresses_that_can_be_opened() {
    let addresses = Server::bind(([0; 4], 0).into(), None).unwrap().addresses().unwrap();
    assert!(addresses.iter().all(|address| !address.ip().is_unspecified() && address.port() > 0));
    assert!(addresses.last().unwrap().ip().is_loopback());
}

#[test]
fn fifty_clients_at_once_see_no_errors() {
    let (site, _desk) = serve();
    let play = || {
        let (made, board) = site.post("api/new", &json!({ "size": "8", "level": "medium" }));
        let game = json!({ "code": SIX, "entries": "0".repeat(17) });
        let imported = site.post("api/import", &json!({ "text": board["code"] })).0;
        let asked = ["api/hint", "api/check", "api/sheet"].map(|path| site.post(path, &game).0);
        assert_eq!((made, imported, asked), (200, 200, [200; 3]));
    };
    std::thread::scope(|scope| (0..50).for_each(|_| drop(scope.spawn(play))));
}
