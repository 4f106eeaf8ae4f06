#pragma once

#include "models/catalogue/catalogue.h"

#include <QLocale>

// Settings as people type and read them, in their own locale.
namespace fedprint
{

/// Takes either decimal mark. Only a mark that groups thousands in `locale`, where it could, is read as doing so:
/// "1,67" and "0.001" are small numbers everywhere.
std::optional<double> parseTypedNumber(QString text, const QLocale& locale = {});

/// Every digit, so that reading it back changes nothing.
QString typedText(const Value& value, const QLocale& locale = {});

/// The same with separators in a long whole number, as far as a field has room for them.
QString fieldText(const Value& value, const QLocale& locale = {});

/// The value that a field's text stands for; "85%" serves for a fraction. Throws InputError.
Value parseTyped(const std::string& key, const QString& text, const QLocale& locale = {});

/// The figure that applies while a site's override is empty.
struct Fallback {
    double value = 0;
    QString source;
};

std::optional<Fallback> fallbackOf(const Scenario& scenario, const std::string& key);

/// What a picker offers for the typed text, best matches first.
std::vector<CatalogueEntry> matchingEntries(Lookup lookup, const QString& typed);

/// What a picker shows for a stored text; its name is empty when that is not a known one.
CatalogueEntry storedEntry(Lookup lookup, const Scenario& scenario, const std::string& text);

} // namespace fedprint
