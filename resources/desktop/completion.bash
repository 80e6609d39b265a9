# Commands, options and their choices are read from the program's own help.
_popsmith() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} help words
    if ((COMP_CWORD == 1)); then
        words=$("$1" --help | sed -n '/^Subcommands:/,$s/^  \([a-z]*\) .*/\1/p')
    else
        help=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null)
        [[ $previous == judge ]] && previous=PROBLEM
        if [[ $current == -* ]]; then
            words=$(grep -oE -- '^  (-[a-z],)?--[a-z-]+' <<<"$help" | grep -oE -- '--.*')
        elif [[ $previous =~ ^(--[a-z-]+|PROBLEM)$ ]]; then
            words=$(sed -n "s/^  $previous NAME.*: //p" <<<"$help" | tr -d ,)
        fi
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -o default -F _popsmith popsmith
