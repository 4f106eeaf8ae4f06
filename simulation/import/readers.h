#pragma once

#include "simulation/import/imported.h"

// One reader for each format. Each fills `into`, whose `file` is set, or throws InputError.
namespace fedprint
{
class TextTable;
}

namespace fedprint::importing
{

bool isFlowerLog(std::string_view text);
void readFlowerLog(std::string_view text, const ImportOptions& options, Imported& into);

bool isFederatedScopeLog(std::string_view text);
void readFederatedScopeLog(std::string_view text, const ImportOptions& options, Imported& into);

bool namesCurve(const TextTable& table);
bool hasRoundColumn(const TextTable& table);
void readCurveTable(const TextTable& table, const ImportOptions& options, Imported& into);

bool isCodeCarbon(const TextTable& table);
bool namesMeteredRuns(const TextTable& table);
void readMeteredRuns(const TextTable& table, const ImportOptions& options, Imported& into);

bool isSiteList(const TextTable& table);
bool namesDevices(const TextTable& table);
void readSiteList(const TextTable& table, const ImportOptions& options, Imported& into);

bool hasTimeColumn(const TextTable& table);
bool namesIntensity(const TextTable& table);
void readHourly(const TextTable& table, const ImportOptions& options, Imported& into);

} // namespace fedprint::importing
