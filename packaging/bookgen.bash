# shellcheck shell=bash
# Bash completion for bookgen. Options and built-in names come from the program itself.
_bookgen() {
  local program=$1 current=$2 previous=$3 command='' words=''
  local commands='studio check history pack new generate solve explain calibrate export'
  [[ $COMP_CWORD -gt 1 && " $commands " == *" ${COMP_WORDS[1]} "* ]] && command=${COMP_WORDS[1]}

  [[ $current == --* ]] && previous=''
  case $previous in
    --as) if [[ $command == explain ]]; then words='text jsonl'; else words='jsonl tatham keen line ipuz'; fi ;;
    --format)
      mapfile -t COMPREPLY < <(compgen -P "${current%"${current##*,}"}" -W "$("$program" export keys formats)" -- "${current##*,}")
      return
      ;;
    --language) words=$("$program" export language) ;;
    new) words='book daily worksheet' ;;
    export) words='theme template printer language words keys schema' ;;
    *)
      if [[ $current == -* ]]; then
        words="--help --version $("$program" ${command:+"$command"} --help | sed -n 's/^  \(--[a-z-]*\).*/\1/p')"
      elif [[ $command == generate && $previous == --* ]]; then
        words=$("$program" export keys "${previous#--}" 2>/dev/null)
      elif [[ $command == export && $previous != keys && $previous != schema ]]; then
        words=$("$program" export "$previous" 2>/dev/null)
      elif [[ $COMP_CWORD -eq 1 ]]; then
        words="$commands"
        compopt -o plusdirs 2>/dev/null
        mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current"; compgen -f -X '!*.y*ml' -- "$current")
        return
      fi
      ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -o default -o filenames -F _bookgen bookgen
