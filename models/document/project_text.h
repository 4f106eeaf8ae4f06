#pragma once

#include "simulation/scenario/scenario.h"

#include <QStringList>

// A project and its options' differences, in words.
namespace fedprint
{

/// Whether `key` stands for all groups of clients, and their values differ.
bool differsByGroup(const Scenario& scenario, const std::string& key);

/// The value of a full key or of Project::fleetKey as people read it, such as "Sweden" or "1,000 Mbit/s".
QString shownValue(const Scenario& scenario, const std::string& key);

/// "Server", "All sites" or the group's name; empty for a setting that belongs to no site.
QString siteOfKey(const Scenario& scenario, const std::string& key);

/// Such as "Location (Server): Sweden".
QString differenceText(const Scenario& option, const std::string& key);

/// A short line each on the model, the sites and the retraining.
QStringList projectLines(const Scenario& shared);

} // namespace fedprint
