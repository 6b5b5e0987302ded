#pragma once

#include "core/model/fields/field_rule.h"

namespace tilewright {

template <>
struct Fields<EnumChoice> {
    static void each(auto field) {
        field("name", &EnumChoice::name, {.required = true});
        field("former_names", &EnumChoice::formerNames, {});
        field("color", &EnumChoice::color, {});
        field("icon", &EnumChoice::icon, {});
    }
};

template <>
struct Fields<EnumType> {
    static void each(auto field) {
        field("name", &EnumType::name, {.required = true});
        field("former_names", &EnumType::formerNames, {});
        field("choices", &EnumType::choices, {});
        field("flags", &EnumType::isFlags, {});
        field("numbered", &EnumType::isNumbered, {});
        field("foreign", &EnumType::foreign, {});
    }
};

template <>
struct Fields<FieldType> {
    static void each(auto field) {
        field("name", &FieldType::name, {.required = true});
        field("former_names", &FieldType::formerNames, {});
        field("default", &FieldType::initial, {});
        field("item", &FieldType::item, {});
        field("least", &FieldType::least, rules::anyNumber);
        field("most", &FieldType::most, rules::anyNumber);
        field("required", &FieldType::required, {});
        field("path", &FieldType::isPath, {});
        field("targets", &FieldType::targets, {});
        field("description", &FieldType::description, {});
        field("foreign", &FieldType::foreign, {});
    }
};

template <>
struct Fields<ObjectType> {
    static void each(auto field) {
        field("model", &ObjectType::model, {});
        field("limit", &ObjectType::limit, {0, 1e9});
        field("scene", &ObjectType::scene, rules::path);
    }
};

template <>
struct Fields<ClassType> {
    static void each(auto field) {
        field("name", &ClassType::name, {.required = true});
        field("former_names", &ClassType::formerNames, {});
        field("color", &ClassType::color, {});
        field("object", &ClassType::object, {});
        field("fields", &ClassType::fields, rules::lines);
        field("foreign", &ClassType::foreign, {});
    }
};

} // namespace tilewright
