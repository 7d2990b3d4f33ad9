#include "core/base/json.h"

namespace bellbird {

void to_json(Json& json, const Problem& problem) {
    json = {{"path", toText(problem.path)}, {"message", problem.message}};
}

void from_json(const Json& json, Problem& problem) {
    problem = {toPath(json.at("path").get<QString>()), json.at("message").get<QString>()};
}

std::string jsonText(const Json& json) {
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace bellbird
