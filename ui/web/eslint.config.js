import js from "@eslint/js";

export default [
	js.configs.recommended,
	{
		rules: {
			"no-undef": "off", // the type check knows the browser's names
			"eqeqeq": "error",
			"prefer-const": "error",
			"no-var": "error",
			"no-shadow": "error",
			"no-eval": "error",
			"complexity": ["error", 20],
		},
	},
];
