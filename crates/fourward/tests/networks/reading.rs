use super::{Matrix, joined, matrices, network, text, with_line};
use fourward::net::{NetError, Network};

/// How a program writes: a number, between numbers, between rows, round a matrix, between them.
type Style = (fn(&f64) -> String, &'static str, &'static str, [&'static str; 2], &'static str);

fn styled(matrices: &[Matrix], (number, gap, row_end, [open, close], rule): Style) -> String {
    let rows = |matrix: &Matrix| joined(matrix, row_end, |row| joined(row, gap, number));
    joined(matrices, rule, |matrix| format!("{open}{}{close}", rows(matrix)))
}

#[test]
fn networks_are_read_as_programs_save_them() {
    let plain: fn(&f64) -> String = f64::to_string;
    let comma: fn(&f64) -> String = |value| value.to_string().replace('.', ",");
    let accounting = |v: &f64| if *v < 0.0 { format!("({})", -v) } else { v.to_string() };
    let mixed = |v: &f64| v.to_string().replace('.', if *v < 0.0 { "." } else { "," });
    let (bare, rule) = (["", ""], "\n-----\n");
    let styles: [(&str, Style); 37] = [
        ("savetxt", (|value| format!("{value:.18e}"), " ", "\n", ["# layer\n", ""], rule)),
        ("savetxt's footer", (plain, ",", "\n", bare, "\n# -----\n")),
        ("MATLAB's save", (|value| format!("   {value:.7E}"), "", "\r\n", bare, rule)),
        ("mat2str", (plain, " ", ";", ["[", "]"], rule)),
        ("MATLAB's source", (plain, ", ", ";\n", ["W = [", "];"], rule)),
        ("MATLAB's lines", (plain, " ", "\n", ["[", "]"], rule)),
        ("Arrays.toString", (plain, ", ", "]\n[", ["[", "]"], rule)),
        ("deepToString", (plain, ", ", "], [", ["[[", "]]"], rule)),
        ("Java's source", (|value| format!("{value}f"), ", ", "},\n{", ["{{", "}};"], rule)),
        ("numpy's wrapping", (plain, ",\n  ", "],\n [", ["array([[", "]], dtype=float32)"], rule)),
        ("numpy's scalars", (|v| format!("np.float64({v})"), ", ", "]\n[", ["[", "]"], rule)),
        ("trailing commas", (plain, ",", ",\n", ["", ",\n"], "-----,,,\n")),
        ("tabs", (plain, "\t", "\n", bare, "\n--\t\t\n")),
        ("semicolons", (plain, ";", "\n", bare, "\n\n--------------------\n\n")),
        ("decimal commas", (comma, ";", ";;\n", bare, "\n'-----;;;\n")),
        ("decimal commas and tabs", (comma, "\t", "\n", bare, "\n#NAME?\n")),
        ("quoted decimal commas", (comma, "\",\"", "\"\n\"", ["\"", "\""], "\n\"-----\"\n")),
        ("typography", (|value| value.to_string().replace('-', "−"), ", ", "\n", bare, "\n—–\n")),
        ("accounting", (accounting, ",", "\n", bare, rule)),
        ("mixed decimal marks", (mixed, ";", "\n", bare, rule)),
        ("Markdown", (plain, ",", "\n", ["```csv\n", "\n```"], rule)),
        ("titles", (plain, ",", "\n", ["Layer 1:\n", ""], rule)),
        ("outer dashes", (plain, ",", "\n", ["-----\n", "\n-----"], "\n")),
        ("blank lines alone", (plain, ",", "\n", bare, "\n\n")),
        ("printf in German", (|v| format!("{v:.4}").replace('.', ","), ",", "\n", bare, rule)),
        (
            "German in brackets",
            (|v| format!("{v:.3}").replace('.', ","), ", ", "]\n[", ["[", "]"], rule),
        ),
        ("quoted padding", (plain, "\";\"", "\";\"\"\n\"", ["\"", "\""], "\n\"-----\";\"\"\n")),
        ("a dash in each cell", (plain, ",", "\n", bare, "\n-,-,-,-\n")),
        ("guarded dashes", (plain, ",", "\n", bare, "\n=\"-----\",,\n")),
        ("failed formulas", (plain, ";", "\n", bare, "\nErr:520;;\n")),
        ("titled dashes", (plain, ",", "\n", bare, "\n----- next layer -----\n")),
        ("dashes after a row", (plain, ",", "\n", bare, "-----\n")),
        ("other strokes", (plain, ",", "\n", bare, "\n=====\n")),
        ("input methods", (|v| v.to_string().replace('-', "\u{200e}‑"), "，", "\n", bare, rule)),
        ("PyTorch", (plain, ", ", "],\n [", ["tensor([[", "]], requires_grad=True)"], rule)),
        ("JSON", (plain, ", ", "], [", ["\"W\": [[", "]]"], ", ")),
        ("shapes alone", (plain, ",", "\n", bare, "\n")),
    ];
    for biases in [[true; 3], [false; 3], [false, true, false]] {
        let matrices = matrices(1, biases);
        for (name, style) in styles {
            let read = styled(&matrices, style).parse::<Network>();
            let read = read.unwrap_or_else(|fault| panic!("{name}: {fault}"));
            assert_eq!(read.to_string(), text(&matrices), "{name}");
        }
    }
}

#[test]
fn matlab_shows_a_few_columns_at_a_time_below_a_common_factor() {
    let shown = |matrix: &Matrix| {
        let width = matrix[0].len();
        let factor = if width == 5 { 100.0 } else { 1.0 };
        let mut text = if width == 5 { "   1.0e+02 *\n\n" } else { "" }.to_owned();
        for first in (0..width).step_by(4) {
            let last = width.min(first + 4);
            if width > 4 {
                text += &format!("  Columns {} through {last}\n\n", first + 1);
            }
            let number = |value: &f64| format!("{:10.4}", value / factor);
            text += &(joined(matrix, "\n", |row| joined(&row[first..last], "", number)) + "\n\n");
        }
        text.replace("Columns 5 through", "Column")
    };
    let mut matrices = matrices(4, [true; 3]);
    matrices[0].iter_mut().flatten().for_each(|weight| *weight *= 100.0);
    for between in ["-----\n", "W =\n\n", ""] {
        let read: Network = joined(&matrices, between, shown).parse().unwrap();
        assert_eq!(read.to_string(), text(&matrices), "{between}");
    }
}

#[test]
fn the_numbering_of_a_data_frame_is_not_taken_for_weights() {
    let plain = matrices(2, [false; 3]);
    for has_index in [false, true] {
        let mut framed = plain.clone();
        for matrix in &mut framed {
            let header = (0..matrix[0].len()).map(|column| column as f64).collect();
            let rows = matrix.iter_mut().enumerate().filter(|_| has_index);
            rows.for_each(|(index, row)| row.insert(0, index as f64));
            matrix.insert(0, header);
        }
        assert_eq!(text(&framed).parse::<Network>().unwrap().to_string(), text(&plain));
    }
}

#[test]
fn weights_that_count_up_read_back() {
    let written = with_line(&network(2).to_string(), 1, |_| "1.0,2,3,4,5".to_owned());
    assert_eq!(written.parse::<Network>().unwrap().to_string(), written);
}

#[test]
fn faults_are_named_by_matrix_and_line() {
    let good = network(3).to_string();
    let first_value = |line, value| {
        with_line(&good, line, |row| format!("{value},{}", row.split_once(',').unwrap().1))
    };
    let mut turned = matrices(3, [false; 3]);
    turned[0] = (0..5).map(|unit| turned[0].iter().map(|row| row[unit]).collect()).collect();
    let mut narrow = matrices(3, [true; 3]);
    narrow[2].iter_mut().for_each(|row| row.truncate(6));
    for (text, message) in [
        (first_value(46, "NaN"), "matrix 2, line 46: \"NaN\" is not finite"),
        (first_value(1, "nan"), "matrix 1, line 1: \"nan\" is not finite"),
        (first_value(52, "-Infinity"), "matrix 3, line 52: \"-Infinity\" is not finite"),
        (first_value(2, "1e999"), "matrix 1, line 2: \"1e999\" is not finite"),
        (first_value(1, "oops"), "matrix 1, line 1: \"oops\" is not a number"),
        (first_value(9, "#DIV/0!"), "matrix 1, line 9: \"#DIV/0!\" is not a number"),
        (first_value(9, "..."), "matrix 1, line 9: `...` stands for values that were left out"),
        (first_value(9, "#WERT!"), "matrix 1, line 9: \"#WERT!\" is not a number"),
        (first_value(9, "------1"), "matrix 1, line 9: the dashes run into a number"),
        ("[D@1b6d3586".to_owned(), "print it with `Arrays.toString`"),
        (first_value(1, ""), "matrix 1, line 1: this row has 4 values, and most have 5"),
        (with_line(&good, 45, |row| format!("{row}\n{row}")), "matrix 2, line 45: it has 7 rows"),
        (text(&turned), "it may be transposed"),
        (text(&narrow), "matrix 3, line 52: it has 6 columns, and needs 7"),
        (text(&narrow[..2]), "here are 2"),
        (format!("{good}-----\n{good}"), "here are 6"),
        (String::new(), "here are 0"),
        ("0.5,".repeat(Network::MAX_WIDTH + 2), "line 1: a row has at most 2048 values"),
    ] {
        let fault = text.parse::<Network>().unwrap_err().to_string();
        assert!(fault.contains(message), "{fault}, not {message}");
    }
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(Network::MAX_FILE_BYTES as u64 + 1).unwrap();
    assert!(matches!(Network::open(file.path()), Err(NetError::TooLarge)));
}
