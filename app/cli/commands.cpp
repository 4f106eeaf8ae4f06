#include "app/cli/command.h"

namespace fedprint
{

// Each is defined in a file of its own subject.
Command runCommand();
Command modelCommand();
Command searchCommand();
Command exportCommand();
Command reportCommand();
Command importCommand();
Command intensityCommand();
Command tokenCommand();
Command measureCommand();
Command emittedCommand();
Command reproduceCommand();
Command datasetsCommand();
Command compareCommand();
Command factSheetCommand();
Command modesCommand();
Command cardCommand();
Command catalogueCommand();
Command mergeCommand();
Command submitCommand();
Command jobCommand();
Command cacheCommand();
Command figuresCommand();
Command settingsCommand();
Command examplesCommand();

std::vector<Command> commands()
{
    return {
        runCommand(),       //
        modelCommand(),     //
        searchCommand(),    //
        exportCommand(),    //
        reportCommand(),    //
        importCommand(),    //
        intensityCommand(), //
        tokenCommand(),     //
        measureCommand(),   //
        emittedCommand(),   //
        reproduceCommand(), //
        datasetsCommand(),  //
        compareCommand(),   //
        factSheetCommand(), //
        modesCommand(),     //
        cardCommand(),      //
        catalogueCommand(), //
        mergeCommand(),     //
        submitCommand(),    //
        jobCommand(),       //
        cacheCommand(),     //
        figuresCommand(),   //
        settingsCommand(),  //
        examplesCommand(),  //
    };
}

} // namespace fedprint
