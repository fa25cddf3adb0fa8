use crate::support::run;

#[test]
fn every_shell_gets_the_nested_commands() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        run(&format!("completions {shell}"), "").says(&["fourward", "successors"]);
    }
    run("completions csh", "").fails(2, "bash");
}

#[test]
#[cfg(target_os = "linux")]
fn bash_completes_commands_options_and_values() {
    let script = run("completions bash", "").stdout;
    for (words, expected) in [
        (&["an"][..], "analyze"),
        (&["minimax", "tree", "--dep"], "--depth"),
        (&["solve", "--format", "j"], "json"),
    ] {
        let ask = format!(
            "COMP_WORDS=(fourward {}); COMP_CWORD={}\n\
             _fourward fourward ${{COMP_WORDS[-1]}} ${{COMP_WORDS[-2]}}; echo ${{COMPREPLY[*]}}",
            words.join(" "),
            words.len()
        );
        let mut bash = assert_cmd::Command::new("bash");
        bash.write_stdin(format!("{script}\n{ask}")).assert().stdout(format!("{expected}\n"));
    }
}
