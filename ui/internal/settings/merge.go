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
var lists = map[string]func(onDisk, before, now list) list{"names": mergeByPlace, "sets": mergeByName}

func mergeByPlace(onDisk, before, now list) list {
	merged := slices.Clone(now)
	for i := range min(len(onDisk), len(before), len(now)) {
		if bytes.Equal(before[i], now[i]) {
			merged[i] = onDisk[i]
		}
	}
	return merged
}

func mergeByName(onDisk, before, now list) list {
	merged := slices.DeleteFunc(slices.Clone(onDisk), func(item json.RawMessage) bool { return before.find(item) >= 0 && now.find(item) < 0 })
	for _, item := range now {
		switch was, at := before.find(item), merged.find(item); {
		case was >= 0 && bytes.Equal(before[was], item):
		case at >= 0:
			merged[at] = item
		default:
			merged = append(merged, item)
		}
	}
	return merged
}

// find returns where the list has an object of the same name, or -1.
func (l list) find(item json.RawMessage) int {
	nameOf := func(item json.RawMessage) string {
		var object struct{ Name string }
		_ = json.Unmarshal(item, &object) // what is no set has no name
		return object.Name
	}
	return slices.IndexFunc(l, func(other json.RawMessage) bool { return nameOf(other) == nameOf(item) })
}
