package settings

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
)

// fields is a settings file as JSON, with nothing left out.
type fields map[string]json.RawMessage

func fieldsOf(s Settings) (all fields) {
	data, _ := json.Marshal(s)     // it holds nothing that cannot be written
	_ = json.Unmarshal(data, &all) // and that is an object
	return all
}

// merge makes in a file's fields the changes that lead from before to now. With no
// file, it is all of now.
func merge(onDisk, before, now fields) fields {
	if onDisk == nil {
		return now
	}
	merged := maps.Clone(onDisk)
	for _, name := range slices.Concat(slices.Collect(maps.Keys(before)), slices.Collect(maps.Keys(now))) {
		mergeList, isList := lists[name]
		switch {
		case bytes.Equal(before[name], now[name]):
		case isList:
			merged[name], _ = json.Marshal(mergeList(listOf(onDisk[name]), listOf(before[name]), listOf(now[name])))
		case now[name] == nil:
			delete(merged, name)
		default:
			merged[name] = now[name]
		}
	}
	return merged
}

// list is a JSON array.
type list []json.RawMessage

func listOf(field json.RawMessage) (items list) {
	_ = json.Unmarshal(field, &items) // a field that is missing is an empty list
	return items
}

// lists holds the fields whose items are merged one by one.
var lists = map[string]func(onDisk, before, now list) list{"names": mergeByPlace, "sets": mergeBy("name")}

func mergeByPlace(onDisk, before, now list) list {
	merged := slices.Clone(now)
	for i := range min(len(onDisk), len(before), len(now)) {
		if bytes.Equal(before[i], now[i]) {
			merged[i] = onDisk[i]
		}
	}
	return merged
}

// mergeBy merges lists of objects that are known by one of their fields.
func mergeBy(key string) func(onDisk, before, now list) list {
	keyOf := func(item json.RawMessage) string {
		var object fields
		var value string
		_ = json.Unmarshal(item, &object) // the file has been checked
		_ = json.Unmarshal(object[key], &value)
		return value
	}
	find := func(in list, item json.RawMessage) int {
		return slices.IndexFunc(in, func(other json.RawMessage) bool { return keyOf(other) == keyOf(item) })
	}
	return func(onDisk, before, now list) list {
		merged := slices.DeleteFunc(slices.Clone(onDisk), func(item json.RawMessage) bool { return find(before, item) >= 0 && find(now, item) < 0 })
		for _, item := range now {
			was, at := find(before, item), find(merged, item)
			switch {
			case was >= 0 && bytes.Equal(before[was], item):
			case at >= 0:
				merged[at] = item
			default:
				merged = append(merged, item)
			}
		}
		return merged
	}
}
