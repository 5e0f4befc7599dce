export * from '../../kernel/fields';
