# Fails if the sources have a string that CATALOGUE does not translate.
file(COPY_FILE ${CATALOGUE} updated.ts)
execute_process(COMMAND ${EXTRACT} updated.ts COMMAND_ERROR_IS_FATAL ANY)
file(READ updated.ts updated)
string(REGEX MATCHALL "[^\n]*\n *<translation( type=\"unfinished\"|></translation>)" missing "${updated}")
if(missing)
  message(FATAL_ERROR "Build the target update-translations, and translate:\n${missing}")
endif()
