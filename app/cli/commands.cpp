#include "app/cli/command.h"

namespace fedprint
{

// Each is defined in a file of its own subject.
Command runCommand();
Command exportCommand();
Command importCommand();
Command reproduceCommand();
Command datasetsCommand();
Command compareCommand();
Command factSheetCommand();
Command settingsCommand();
Command examplesCommand();

std::vector<Command> commands()
{
    return {
        runCommand(),       //
        exportCommand(),    //
        importCommand(),    //
        reproduceCommand(), //
        datasetsCommand(),  //
        compareCommand(),   //
        factSheetCommand(), //
        settingsCommand(),  //
        examplesCommand(),  //
    };
}

} // namespace fedprint
