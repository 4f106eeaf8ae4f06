#pragma once

#include "simulation/scenario/settings.h"

#include <type_traits>

// What the settings tables are written with.
namespace fedprint::detail
{

template <typename Member>
struct Conversion {
    static constexpr bool optional = false;
    static constexpr SettingType type = std::is_same_v<Member, bool>          ? SettingType::Flag
                                        : std::is_enum_v<Member>              ? SettingType::Choice
                                        : std::is_integral_v<Member>          ? SettingType::Integer
                                        : std::is_same_v<Member, std::string> ? SettingType::Text
                                                                              : SettingType::Number;
    /// A choice travels as its index here; valueOf() and setValue() turn it into its id.
    using Stored = std::conditional_t<type == SettingType::Flag || type == SettingType::Text, Member, double>;

    static Value read(const Member& member) { return static_cast<Stored>(member); }
    static Member write(const Value& value) { return static_cast<Member>(std::get<Stored>(value)); }
};

template <typename Member>
struct Conversion<std::optional<Member>> {
    static constexpr bool optional = true;
    static constexpr SettingType type = Conversion<Member>::type;

    static Value read(const std::optional<Member>& member)
    {
        return member ? Conversion<Member>::read(*member) : Value();
    }
    static std::optional<Member> write(const Value& value)
    {
        if (std::holds_alternative<std::monostate>(value))
            return std::nullopt;
        return Conversion<Member>::write(value);
    }
};

template <typename Part, typename AnyScenario>
auto& partOf(AnyScenario& scenario, [[maybe_unused]] int site)
{
    if constexpr (std::is_same_v<Part, TrainingSpec>)
        return scenario.training;
    else if constexpr (std::is_same_v<Part, EstimateSpec>)
        return scenario.estimate;
    else if constexpr (std::is_same_v<Part, NetworkSpec>)
        return scenario.deployment.network;
    else if constexpr (std::is_same_v<Part, AccountingSpec>)
        return scenario.deployment.accounting;
    else if constexpr (std::is_same_v<Part, ScaleSpec>)
        return scenario.deployment.scale;
    else if constexpr (std::is_same_v<Part, TrustConfig>)
        return scenario.trust;
    else if constexpr (std::is_same_v<Part, FactSheet>)
        return scenario.trust.declared;
    else if constexpr (std::is_same_v<Part, Site>)
        return site == Access::ServerSite ? scenario.deployment.server
                                          : scenario.deployment.clients.at(static_cast<std::size_t>(site));
    else
        return scenario;
}

/// Access to a member of the scenario or of one of its parts; the setting's type follows from the member's.
/// An object, so that no call finds std::bind instead.
inline constexpr auto bind = []<typename Part, typename Member>(Member Part::*member) -> Access {
    using Convert = Conversion<Member>;
    return {.type = Convert::type,
            .optional = Convert::optional,
            .get = [member](const Scenario& scenario,
                            int site) { return Convert::read(partOf<Part>(scenario, site).*member); },
            .set = [member](Scenario& scenario, int site,
                            const Value& value) { partOf<Part>(scenario, site).*member = Convert::write(value); }};
};

std::vector<Setting> trainingSettings();
std::vector<Setting> siteSettings();
std::vector<Setting> accountingSettings();
std::vector<Setting> trustSettings();

// Each adds the faults of its own subject to problemsOf().
void checkTraining(const Scenario& scenario, std::vector<Problem>& problems);
void checkDeployment(const Scenario& scenario, std::vector<Problem>& problems);
void checkMetric(const Scenario& scenario, std::vector<Problem>& problems);
void checkTrust(const Scenario& scenario, std::vector<Problem>& problems);

} // namespace fedprint::detail
