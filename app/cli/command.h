#pragma once

#include <QCommandLineParser>
#include <QCoreApplication>

#include <optional>
#include <string>
#include <vector>

namespace fedprint
{

struct Table;

enum ExitStatus { ExitDone = 0, ExitFailure = 1, ExitBadInput = 2 };

/// The context of the command line's translations.
struct Cli {
    Q_DECLARE_TR_FUNCTIONS(Cli)
};

struct Command {
    QString name;
    QString summary;
    /// Adds its options and positional arguments.
    void (*declare)(QCommandLineParser& parser) = nullptr;
    /// Returns the exit status. An InputError exits with 2 and any other exception with 1.
    int (*run)(const QCommandLineParser& parser) = nullptr;
    int fewestArguments = 0;
    int mostArguments = 0;
    bool draws = false; ///< It gets a QApplication, on the offscreen platform.
};

/// Every command, in the order of the help.
std::vector<Command> commands();

/// To standard output. Throws if that fails.
void print(const QByteArray& bytes);
void print(const Table& table);

/// A line to standard error.
void tell(const std::string& message);

/// An option's value as a whole number. Throws InputError, naming the option.
int wholeOption(const QCommandLineParser& parser, const QString& name, int least, int most);

/// Absent if not given. Throws InputError, naming the option.
std::optional<double> numberOption(const QCommandLineParser& parser, const QString& name);

/// The index of an option's value among `choices`. Throws InputError, naming the option.
int choiceOption(const QCommandLineParser& parser, const QString& name, const QStringList& choices);

/// Every value of an option that may be repeated.
std::vector<std::string> optionValues(const QCommandLineParser& parser, const QString& name);

} // namespace fedprint
